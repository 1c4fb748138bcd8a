"""Where a maze's cells lie, and what shape they have. Nothing else differs between mazes on paper."""
