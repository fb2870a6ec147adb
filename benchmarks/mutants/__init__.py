"""Plants small faults in a copy of the source, one at a time, and lists those that no test sees."""
