package words

var robotStyles = map[string]string{
	"fighter":     "The strongest. It plays each mode for its own goal: attack, points or speed.",
	"scorer":      "Stacks for tetrises, and plays safe when the stack gets high.",
	"survivor":    "Keeps the stack low and clears rows as they come. It all but never tops out.",
	"clearer":     "Empties the well again and again: it plays for perfect clears.",
	"novice":      "Puts each piece as low as it will go, holes and all.",
	"beginner":    "Keeps a tidy stack, and clears a row or two at a time.",
	"learner":     "Has begun to stack for tetrises, but never uses hold.",
	"casual":      "Stacks for tetrises with hold, but does not look at the previews.",
	"steady":      "Knows T-spins, but thinks of one piece at a time.",
	"skilled":     "Builds T-spins with the next piece in mind.",
	"sharp":       "Sees three pieces, and keeps its back-to-back going.",
	"expert":      "Sees four pieces, and presses as quickly as a very good player.",
	"elite":       "Judges as fighter does, with a shorter search and slower hands.",
	"master":      "Fighter with a wider search, at a speed that few people reach.",
	"dellacherie": "The classic controller of 2003, with six rules of thumb and no lookahead.",
	"bcts":        "The winner of a research contest in 2008. It sees only the piece in play.",
	"dt10":        "A published controller that learned in a well of 10 rows.",
	"dt20":        "A published controller that learned in a well of 20 rows.",
}

// RobotStyle says in a line how a built-in robot plays.
func RobotStyle(name string) string { return robotStyles[name] }
