"""From a designer's folder to one file that plays the same anywhere, and tells nothing else."""
