//go:build !amd64 || purego

package eval

import "tetris/board"

func forward(inputs []Row, features []Feature, output *Row) int32 {
	return plainForward(inputs, features, output)
}

func describeStack(list *featureList, b *board.Board, hidden, ceiling int) {
	plainDescribeStack(list, b, hidden, ceiling)
}

func findSlotColumns(b *board.Board, hidden int) uint { return plainSlotColumns(b, hidden) }

func deepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32 {
	return plainDeepForward(inputs, f, layer, output)
}

func describeRows(f *DeepDescription, b *board.Board, hidden, lowest int) {
	plainDescribeRows(f, b, hidden, lowest)
}
