"""Playing together by link: a friend's table, their answer, and a result to beat."""
