"""Known wins as lines, and how a person would follow one."""
