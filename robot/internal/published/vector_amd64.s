//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each 32-bit lane works on the board after one drop.

#define K(field) field(R8)

#define WORK      vectorSetup_Work
#define COLUMN(x) (WORK+vectorWork_Columns+32+32*(x))(R8)
#define HEIGHT(x) (WORK+vectorWork_Heights+32*x)(R8)
#define VALUE     (WORK+vectorWork_Value)(R8)
#define BURIED    (WORK+vectorWork_Buried)(R8)
#define BEST      (WORK+vectorWork_Best)(R8)
#define OUTSIDE   (WORK+vectorWork_Outside)(R8)

#define EACH(step) step(0); step(1); step(2); step(3); step(4); step(5); step(6); step(7); step(8); step(9)

// NIBBLES splits Y12 into Y12 and Y13, low and high.
#define NIBBLES \
	VPSRLW $4, Y12, Y13 \
	VPAND  K(vectorSetup_lowNibbles), Y12, Y12 \
	VPAND  K(vectorSetup_lowNibbles), Y13, Y13

// COUNT adds the number of bits in each byte of Y12 to sum, by the table in Y15.
#define COUNT(sum) \
	NIBBLES \
	VPSHUFB Y12, Y15, Y12 \
	VPSHUFB Y13, Y15, Y13 \
	VPADDB  Y12, sum, sum \
	VPADDB  Y13, sum, sum

// WIDEN adds up each lane's bytes, times the given factors.
#define WIDEN(factors, sum) \
	VPMADDUBSW K(factors), sum, sum \
	VPMADDWD   K(vectorSetup_wordOnes), sum, sum

// WEIGH adds a feature to Y0.
#define WEIGH(weight, feature) \
	VPMULLD K(weight), feature, feature \
	VPADDD  feature, Y0, Y0

// MEASURE leaves column<<1|1 in Y12, and takes the height from its exponent as a float.
#define MEASURE(column, height) \
	VPADDD    column, column, Y12 \
	VPOR      K(vectorSetup_one), Y12, Y12 \
	VCVTDQ2PS Y12, height \
	VPSRLD    $23, height, height \
	VPSUBD    K(vectorSetup_floatBias), height, height

#define SURVEY(x) \
	VPBROADCASTD (8*x)(SI), Y0 \
	MEASURE(Y0, Y1) \
	VMOVDQU      Y1, HEIGHT(x)

// LAND raises Y0, the drop's row, to clear a column.
#define LAND(x) \
	VMOVDQU HEIGHT(x), Y1 \
	VPSUBD  (batch_undersides+32*x)(DI), Y1, Y1 \
	VPMAXSD Y1, Y0, Y0

// PLACE fills a column's cells, and narrows Y3 to the full rows.
#define PLACE(x) \
	VMOVDQU      (batch_cells+32*x)(DI), Y1 \
	VPSLLVD      Y0, Y1, Y1 \
	VPBROADCASTD (8*x)(SI), Y2 \
	VPOR         Y2, Y1, Y1 \
	VPAND        Y1, Y3, Y3 \
	VMOVDQU      Y1, COLUMN(x)

// ERODE adds to Y5 the drop's cells in the rows of Y4.
#define ERODE(x) \
	VPAND   (batch_cells+32*x)(DI), Y4, Y1 \
	VPSHUFB Y1, Y15, Y1 \
	VPADDD  Y1, Y5, Y5

// REMOVE lowers all but the rows in Y4.
#define REMOVE(x) \
	VMOVDQU COLUMN(x), Y1 \
	VPSRLD  $1, Y1, Y2 \
	VPAND   Y4, Y1, Y1 \
	VPANDN  Y2, Y4, Y2 \
	VPOR    Y2, Y1, Y1 \
	VMOVDQU Y1, COLUMN(x)

// func bestDrop(setup *vectorSetup, b *board.Board, batches []batch) int32
TEXT ·bestDrop(SB), NOSPLIT, $0-44
	MOVQ    setup+0(FP), R8
	MOVQ    b+8(FP), SI
	MOVQ    batches_base+16(FP), DI
	MOVQ    batches_len+24(FP), CX
	VMOVDQU K(vectorSetup_counts), Y15
	VMOVDQU K(vectorSetup_wall), Y0
	VMOVDQU Y0, COLUMN(-1)
	VMOVDQU Y0, COLUMN(10)
	VMOVDQU K(vectorSetup_noChoice), Y0
	VMOVDQU Y0, BEST
	EACH(SURVEY)

nextBatch:
	VPXOR    Y0, Y0, Y0
	EACH(LAND)
	VPCMPEQD Y3, Y3, Y3
	EACH(PLACE)

	// A drop that sticks out gets a value below all others, and clears nothing.
	VPADDD   batch_height(DI), Y0, Y6
	VPCMPGTD K(vectorSetup_ceiling), Y6, Y7
	VPANDN   Y3, Y7, Y3
	VMOVMSKPS Y7, AX
	CMPL     AX, $0xff
	JEQ      batchDone
	VMOVDQU  Y7, OUTSIDE
	VPADDD   Y0, Y6, Y6
	VPMULLD  K(vectorSetup_landingHeight), Y6, Y6
	VPXOR    Y8, Y8, Y8
	VPTEST   Y3, Y3
	JZ       tally

	// Eroded cells, and the rows' removal. Holes are heights less cells, so Y8 starts as the cells cleared.
	VPSRLVD Y0, Y3, Y4
	VPSHUFB Y4, Y15, Y8
	VPXOR   Y5, Y5, Y5
	EACH(ERODE)
	VPMULLD Y8, Y5, Y5
	VPMULLD K(vectorSetup_erodedCells), Y5, Y5
	VPADDD  Y5, Y5, Y5
	VPADDD  Y5, Y6, Y6
	VPMULLD K(vectorSetup_width), Y8, Y8

removeRow:
	VPSUBD K(vectorSetup_one), Y3, Y4
	VPANDN Y4, Y3, Y4
	EACH(REMOVE)
	VPSRLD $1, Y3, Y3
	VPANDN Y3, Y4, Y3
	VPTEST Y3, Y3
	JNZ    removeRow

tally:
	// By bytes: Y3 row transitions, Y4 column transitions, Y5 hole depth, and the open
	// well cells' places (Y6) and number (Y7). Y8 heights, Y9 rows with holes, Y10 steps.
	VMOVDQU Y6, VALUE
	VPXOR   Y3, Y3, Y3
	VPXOR   Y4, Y4, Y4
	VPXOR   Y5, Y5, Y5
	VPXOR   Y6, Y6, Y6
	VPXOR   Y7, Y7, Y7
	VPXOR   Y9, Y9, Y9
	VPXOR   Y10, Y10, Y10
	VMOVDQU Y10, BURIED
	VMOVDQU K(vectorSetup_floatBias), Y11 // the height on the left: none is near this
	MOVQ    $(-32*10), AX

nextColumn:
	VMOVDQU (WORK+vectorWork_Columns+320)(R8)(AX*1), Y0
	VMOVDQU (WORK+vectorWork_Columns+320+32)(R8)(AX*1), Y1
	MEASURE(Y1, Y2)
	VPXOR   Y1, Y12, Y12
	COUNT(Y4)
	VPXOR   Y0, Y1, Y12
	COUNT(Y3)
	VPADDD  K(vectorSetup_one), Y1, Y12
	VPAND   Y1, Y12, Y12
	COUNT(Y5)
	VPADDD  Y2, Y8, Y8
	VMOVDQU K(vectorSetup_one), Y14
	VPSUBD  Y11, Y2, Y11
	VPADDD  K(vectorSetup_two), Y11, Y11
	VPSLLVD Y11, Y14, Y11
	VPOR    Y11, Y10, Y10
	VPSLLVD Y2, Y14, Y11
	VPSUBD  Y14, Y11, Y11
	VPANDN  Y11, Y1, Y11 // the column's holes
	VPOR    Y11, Y9, Y9

	// An open well cell counts its place over the column's top.
	VPAND   (WORK+vectorWork_Columns+320+64)(R8)(AX*1), Y0, Y0
	VPSRLVD Y2, Y0, Y12
	VPAND   Y11, Y0, Y0 // the buried well cells
	VMOVDQA Y2, Y11
	NIBBLES
	VMOVDQU K(vectorSetup_lowPlaces), Y2
	VMOVDQU K(vectorSetup_highPlaces), Y14
	VPSHUFB Y12, Y2, Y2
	VPSHUFB Y13, Y14, Y14
	VPSHUFB Y12, Y15, Y12
	VPSHUFB Y13, Y15, Y13
	VPADDB  Y2, Y14, Y2
	VPADDB  Y12, Y13, Y12
	VPADDB  Y2, Y6, Y6
	VPADDB  Y12, Y7, Y7
	VPTEST  Y0, Y0
	JZ      columnDone

	// A buried one counts again for each empty cell that it can sink to.
	VPXOR Y2, Y2, Y2

sink:
	VMOVDQA Y0, Y12
	COUNT(Y2)
	VPSRLD  $1, Y0, Y0
	VPANDN  Y0, Y1, Y0
	VPTEST  Y0, Y0
	JNZ     sink
	WIDEN(vectorSetup_byteOnes, Y2)
	VPADDD  BURIED, Y2, Y2
	VMOVDQU Y2, BURIED

columnDone:
	ADDQ $32, AX
	JLT  nextColumn

	VPXOR K(vectorSetup_wall), Y1, Y12
	COUNT(Y3)
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VMOVDQA Y9, Y12
	COUNT(Y1)
	VPAND K(vectorSetup_steps), Y10, Y12
	COUNT(Y2)
	WIDEN(vectorSetup_byteOnes, Y1)
	WIDEN(vectorSetup_byteOnes, Y3)
	WIDEN(vectorSetup_byteOnes, Y4)
	WIDEN(vectorSetup_byteOnes, Y5)
	WIDEN(vectorSetup_byteOnes, Y6)
	WIDEN(vectorSetup_bytePlaces, Y7)
	VPADDD  Y7, Y6, Y6
	VPADDD  BURIED, Y6, Y6
	VPXOR   Y0, Y0, Y0
	WEIGH(vectorSetup_rowsWithHoles, Y1)
	WEIGH(vectorSetup_diversity, Y2)
	WEIGH(vectorSetup_rowTransitions, Y3)
	WEIGH(vectorSetup_columnTransitions, Y4)
	WEIGH(vectorSetup_holeDepth, Y5)
	WEIGH(vectorSetup_wells, Y6)
	WEIGH(vectorSetup_holes, Y8)
	VPADDD  Y0, Y0, Y0
	VPADDD  VALUE, Y0, Y0
	VPSLLD  $const_tieBits, Y0, Y0
	VPOR    batch_tieBreak(DI), Y0, Y0
	VMOVDQU OUTSIDE, Y1
	VBLENDVPS Y1, K(vectorSetup_noChoice), Y0, Y0
	VPMAXSD BEST, Y0, Y0
	VMOVDQU Y0, BEST

batchDone:
	ADDQ $batch__size, DI
	DECQ CX
	JNZ  nextBatch

	VMOVDQU      BEST, Y0
	VEXTRACTI128 $1, Y0, X1
	VPMAXSD      X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPMAXSD      X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPMAXSD      X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+40(FP)
	RET
