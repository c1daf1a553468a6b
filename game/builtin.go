package game

import (
	"tetris/board"
	"tetris/piece"
)

// The built-in modes.
const (
	Classic  Mode = ""
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Versus   Mode = "versus"
	League   Mode = "league"
)

// Modes lists the built-in modes.
func Modes() []Mode { return []Mode{Classic, Marathon, Sprint, Ultra, Dig, Versus, League} }

// Recordings of formats 1 and 2 name these rules and do not hold them, so they never change.
var builtIn = map[Mode]*Rules{
	Classic:  &classic,
	Marathon: modern("marathon", func(r *Rules) { r.MaxLevel, r.ClearDelay = MostLevels, classic.ClearDelay }),
	Sprint:   modern("sprint", func(r *Rules) { r.Goal.Lines, r.Ranking = 40, ByTime }),
	Ultra:    modern("ultra", func(r *Rules) { r.Goal.Time = 120 * Second }),
	Dig:      modern("dig", func(r *Rules) { r.Goal.Garbage, r.Garbage.Depth, r.Ranking = 40, UsualDepth, ByTime }),
	Versus:   modern("versus", func(r *Rules) { r.Seats, r.Ranking = 2, ByAttack }),
	League:   modern("league", league),
}

// UsualDepth is how many garbage rows Dig keeps in the well.
const UsualDepth = 9

var usualGarbage = GarbageRules{Rows: 1, Messiness: 100, MostRising: 8}

var classic = Rules{
	Name: "classic", Seats: 1, Ranking: ByScore,
	PieceRules: PieceRules{System: piece.Classic, Turned: true, Previews: 1},
	Timing:     Timing{Speeds: stepsEvery(60, 54, 48, 42, 36, 30, 24, 18, 12, 6, 3), LockRestarts: 15, ClearDelay: 12},
	Levels:     Levels{MaxLevel: 11, PointsPerLevel: 50},
	Garbage:    usualGarbage,
	Points:     PointRules{Clears: ByClear{board.NoSpin: {0, 1, 3, 7, 10}}},
}

// stepsEvery rounds each speed up, by too little to gain a tick within the well's height.
func stepsEvery(periods ...Gravity) (speeds [MostLevels]Gravity) {
	for level := range speeds {
		period := periods[min(level, len(periods)-1)]
		speeds[level] = (RowPerTick + period - 1) / period
	}
	return speeds
}

func modern(name string, change func(*Rules)) *Rules {
	r := &Rules{
		Name: name, Seats: 1, Ranking: ByScore,
		PieceRules: PieceRules{System: piece.Modern, Bag: true, Previews: MostPreviews, Hold: true, Flip: true, Spins: TSpins},
		Timing: Timing{
			// Each is ceil(65536 / 60s), where a row takes s = (0.8 - 0.007(level-1))^(level-1) seconds.
			Speeds: [...]Gravity{
				1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027,
				25416, 38709, 60169, 95484, 154743, 256187, 433425, 749597, 1325717, Instant,
			},
			LockDelay: 30, LockRestarts: 15,
		},
		Levels:    Levels{MaxLevel: 1, LinesPerLevel: 10},
		WellRules: WellRules{LockOut: true},
		Garbage:   usualGarbage,
		Points: PointRules{
			Clears: ByClear{
				board.NoSpin:   {0, 100, 300, 500, 800},
				board.MiniSpin: {100, 200, 400},
				board.FullSpin: {400, 800, 1200, 1600},
			},
			Perfect: [...]int{0, 800, 1200, 1800, 2000}, BackToBackPerfect: 3200, BackToBack: 50, Combo: 50,
			ByLevel: true, SoftDrop: 1, HardDrop: 2,
		},
		Attack: AttackRules{
			Clears: ByClear{
				board.NoSpin:   {0, 0, 1, 2, 4},
				board.MiniSpin: {0, 0, 1},
				board.FullSpin: {0, 2, 4, 6},
			},
			BackToBack: 1, Combo: [...]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}, Perfect: 10,
		},
	}
	change(r)
	return r
}

// league is Versus as competitive players know it from TETR.IO.
func league(r *Rules) {
	r.Seats, r.Ranking, r.System, r.Spins = 2, ByAttack, piece.Plus, AllSpins
	r.Speeds[0], r.Quickening = 1311, Ramp{After: 120 * Second, PerSecond: 210}
	r.WellRules = WellRules{Clutch: true}
	r.Garbage.Travel, r.Garbage.Opener = 20, 14
	r.Points.Clears[board.MiniSpin] = [...]int{100, 200, 400, 800, 1600}
	r.Points.Clears[board.FullSpin][tetris] = 2600
	r.Points.Perfect, r.Points.BackToBackPerfect = [...]int{0, 3500, 3500, 3500, 3500}, 0
	r.Attack = AttackRules{
		Clears: ByClear{
			board.NoSpin:   {0, 0, 1, 2, 4},
			board.MiniSpin: {0, 0, 1, 2, 4},
			board.FullSpin: {0, 2, 4, 6, 10},
		},
		BackToBack: 1, ComboShare: 25, SurgeAt: 4, SurgeBase: 3, GarbageBonus: 1,
		Perfect: 5, PerfectApart: true, PerfectChains: true,
		Multiplier: Ramp{After: 180 * Second, PerSecond: 8},
	}
}
