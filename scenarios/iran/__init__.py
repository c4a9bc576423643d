"""Files for Next War: Iran."""
