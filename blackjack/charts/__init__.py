"""Strategy charts in files: reading a user's chart, grading it, playing it as a bot, and writing ours as CSV."""
