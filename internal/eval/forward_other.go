//go:build !amd64 || purego

package eval

func forward(inputs []Row, features []Feature, output *Row) int32 {
	return plainForward(inputs, features, output)
}
