"""The questions that can be asked of any game. Nothing here names one."""
