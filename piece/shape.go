package piece

// Cell is a place in the well, or an offset between two places.
type Cell struct{ X, Y int8 }

// Shape is a turned matrix, trimmed to the box around its four cells.
type Shape struct {
	// Cells are measured from the box's bottom left corner, in column order.
	Cells [4]Cell
	// Columns has a bit for each cell, from the box's bottom row.
	Columns       [4]uint8
	Width, Height int8
	// Corner is where the box sits in the matrix, from its bottom left.
	Corner Cell
}

var shapes = turnAll()

func turnAll() (all [Systems][Z + 1][4]Shape) {
	for system := range Systems {
		for kind := range All.Kinds() {
			m := parseMatrix(matrices[system.Shapes()][kind])
			for facing := range all[system][kind] {
				all[system][kind][facing] = m.trimmed()
				m = m.turned()
			}
		}
	}
	return all
}

func (m matrix) trimmed() Shape {
	var cells []Cell
	s := Shape{Corner: Cell{int8(m.size), int8(m.size)}}
	for x := range m.size {
		for y := range m.size {
			if m.filled[m.size-1-y][x] {
				cells = append(cells, Cell{int8(x), int8(y)})
				s.Corner = Cell{min(s.Corner.X, int8(x)), min(s.Corner.Y, int8(y))}
			}
		}
	}
	for i, cell := range cells {
		x, y := cell.X-s.Corner.X, cell.Y-s.Corner.Y
		s.Cells[i] = Cell{x, y}
		s.Columns[x] |= 1 << y
		s.Width, s.Height = max(s.Width, x+1), max(s.Height, y+1)
	}
	return s
}
