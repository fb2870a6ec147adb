"""Plants small faults in a copy of the source, one at a time, and lists those that no test sees.

A fault is a changed comparison, operator, constant or return, a negation, or a dropped statement,
drawn by seed. It is judged by its area's own quick tests, and a hang counts as caught.
"""
