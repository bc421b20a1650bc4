# The settings of the sample class. docs/settings.md lists all that there are.
assignment: Insects (sample class)
points: 20
cases: 300
adjustments: adjustments.csv
rubric:
  forbidden:
    text: ["@SuppressWarnings"]
