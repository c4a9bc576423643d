"""A coarse model of all the turns that remain, quick enough to price thousands of timetables."""
