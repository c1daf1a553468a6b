package robot

import "fmt"

var spinNames = [...]string{1: "single", "double", "triple", "quad"}

// String says the purpose in a few words of English.
func (p Purpose) String() string {
	holes := "a hole"
	if p.Count > 1 {
		holes = fmt.Sprintf("%d holes", p.Count)
	}
	switch p.Kind {
	case PerfectClear:
		if p.Count == 1 {
			return "makes a perfect clear"
		}
		return fmt.Sprintf("perfect clear in %d", p.Count)
	case MakesSpin:
		return "makes a T-spin " + spinNames[p.Count]
	case BuildsSpin:
		return "builds a T-spin " + spinNames[p.Count]
	case ClearsRows:
		return [...]string{1: "clears a row", "clears two rows", "clears three rows", "makes a tetris"}[p.Count]
	case LeavesHoles:
		return "leaves " + holes
	case TradesHoles:
		return fmt.Sprintf("makes %s on purpose", holes)
	case MendsHoles:
		return "makes and mends " + holes
	default:
		return [...]string{
			EndsGame: "tops out", TopsOutSoon: "tops out soon", KeepsCombo: "keeps the combo going", LeavesOverhang: "makes an overhang",
			SetsUpTetris: "sets up a tetris", Digs: "digs", KeepsWell: "keeps the well", SetsUpClear: "sets up a clear",
			KeepsLow: "keeps the stack low", StacksCleanly: "stacks without a hole",
		}[p.Kind]
	}
}
