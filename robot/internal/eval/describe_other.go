//go:build !amd64 || purego

package eval

import "tetris/board"

func describeStack(list *featureList, b *board.Board, hidden, ceiling int) {
	plainDescribeStack(list, b, hidden, ceiling)
}

func findSlotColumns(b *board.Board, hidden int) uint { return plainSlotColumns(b, hidden) }

func describeRows(f *DeepDescription, b *board.Board, hidden, lowest int) {
	plainDescribeRows(f, b, hidden, lowest)
}
