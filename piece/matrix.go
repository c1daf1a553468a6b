package piece

import "strings"

// matrix is a square grid of cells, row 0 on top.
type matrix struct {
	size   int
	filled [4][4]bool
}

// matrices holds every piece facing north, as rows from the top.
var matrices = [...][Z + 1]string{
	Classic: {
		I: ".... #### .... ....",
		O: ".... .##. .##. ....",
		T: ".... .#.. ###. ....",
		L: ".... .### .#.. ....",
		J: ".... ###. ..#. ....",
		S: ".... .##. ##.. ....",
		Z: ".... ##.. .##. ....",
	},
	Modern: {
		I: ".... #### .... ....",
		O: "## ##",
		T: ".#. ### ...",
		L: "..# ### ...",
		J: "#.. ### ...",
		S: ".## ##. ...",
		Z: "##. .## ...",
	},
}

func parseMatrix(text string) matrix {
	rows := strings.Fields(text)
	m := matrix{size: len(rows)}
	for i, row := range rows {
		for j, cell := range row {
			m.filled[i][j] = cell == '#'
		}
	}
	return m
}

// turned returns the matrix after one clockwise turn. Every orientation of
// both rule sets comes from here.
func (m matrix) turned() matrix {
	result := matrix{size: m.size}
	for i := range m.size {
		for j := range m.size {
			result.filled[j][m.size-1-i] = m.filled[i][j]
		}
	}
	return result
}
