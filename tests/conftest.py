import gc

from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
# As the program does. At the usual pace, garbage collection takes a good part of the tests' time.
gc.set_threshold(200_000, 20, 20)
