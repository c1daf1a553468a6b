package piece

// System is a rotation system: the matrices, and the kicks that a turn tries.
type System uint8

// The rotation systems.
const (
	Classic  System = iota // 4x4 matrices and no kicks
	Modern                 // the Super Rotation System
	Kickless               // its matrices, and no kicks
	Plus                   // SRS+: its matrices, with even kicks for the I and more for a flip
	Systems                // counts them
)

// HasKicks reports whether a turn that does not fit tries other places.
func (s System) HasKicks() bool { return s == Modern || s == Plus }

// Shapes returns the system whose matrices s has: Classic or Modern. Only Modern ones can spin.
func (s System) Shapes() System { return min(s, Modern) }

// Facing counts the clockwise turns of a matrix.
type Facing uint8

// The facings, clockwise.
const (
	North Facing = iota
	East
	South
	West
)

// Turn is a change of facing.
type Turn uint8

// The turns, as numbers of clockwise quarter turns.
const (
	Clockwise Turn = iota + 1
	Flip
	Anticlockwise
)

// Piece is a tetromino at a place.
type Piece struct {
	System System
	Kind   Kind
	Facing Facing
	// Cell is the bottom left corner of its matrix, which may lie outside the well.
	// (As one field, not two, it lets the compiler keep a piece in registers.)
	Cell
}

// Shape returns the piece's cells without its place. Do not change it.
func (p Piece) Shape() *Shape { return &shapes[p.System][p.Kind&7][p.Facing&3] }

// Corner returns the piece's leftmost column and lowest row.
func (p Piece) Corner() Cell {
	corner := p.Shape().Corner
	return Cell{p.X + corner.X, p.Y + corner.Y}
}

// Cells returns the places that the piece covers. Two pieces cover the same
// places exactly when their results are equal, whatever their facings.
func (p Piece) Cells() [4]Cell {
	cells, corner := p.Shape().Cells, p.Corner()
	for i := range cells {
		cells[i].X += corner.X
		cells[i].Y += corner.Y
	}
	return cells
}

// Moved returns the piece dx to the right and dy higher.
func (p Piece) Moved(dx, dy int8) Piece {
	p.X += dx
	p.Y += dy
	return p
}

// Turned returns the piece turned in its matrix, without a kick.
func (p Piece) Turned(t Turn) Piece {
	p.Facing = (p.Facing + Facing(t)) % 4
	return p
}
