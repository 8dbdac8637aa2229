# The English texts, in Fluent (projectfluent.org). To reword one, copy its entry to text/en.ftl beside your spec.
# To add a language, translate the common entries and those of your game, and save them as text/<code>.ftl.
#
# *Stars* make bold text. { $name } is a value from the spec. A choice such as { $hand -> ... } picks the
# line that matches the value or its plural form; the line with a star in front is for all other cases.
# A text may go on over indented lines, but those cannot start with a star, a bracket or a full stop.

common-contents = Contents
common-setup = Set-up
common-round = A round
common-example = Example
common-end = End of the game
common-score-sheet = Score sheet
common-round-number = Round
common-name = Name

