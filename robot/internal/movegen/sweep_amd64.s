//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A plane is one register: a 16-bit lane for each column.
//
// The frame holds the board four times, moved 0 to 3 columns to the left, and
// then the free places of each facing. Those have zeros between them, so that
// a load from a few bytes to one side moves them by some columns.
//
//	0 .. 127   128     160      192      224      256      288
//	boards     zeros   free 0   free 1   free 2   free 3   zeros
//
// A plane's six spare lanes are the zeros after it.
#define FREE 160

// NEXT and PREVIOUS give each lane that of the column on its right or its left.
#define NEXT(from, to) \
	VPERM2I128 $0x81, from, from, Y14 \
	VPALIGNR   $2, from, Y14, to

#define PREVIOUS(from, to) \
	VPERM2I128 $0x08, from, from, Y14 \
	VPALIGNR   $14, Y14, from, to

// STEP adds to Y2 the free places, of Y1, that one step to a side or down leads to.
#define STEP \
	NEXT(Y2, Y3)        \
	PREVIOUS(Y2, Y4)    \
	VPSRLW $1, Y2, Y5   \
	VPOR   Y3, Y4, Y3   \
	VPOR   Y5, Y2, Y5   \
	VPOR   Y5, Y3, Y3   \
	VPAND  Y1, Y3, Y2

// SPREAD takes steps until they add nothing. Three at a time seldom need a second round.
#define SPREAD(again) \
again:                \
	STEP              \
	STEP              \
	VMOVDQA Y2, Y6    \
	STEP              \
	VPTEST  Y2, Y6    \
	JCC     again

// BLOCK adds to Y0 the places where cell i meets the stack.
#define BLOCK(i) \
	MOVQ    (vectorForm_cells+16*i)(SI), AX   \
	VMOVQ   (vectorForm_cells+16*i+8)(SI), X2 \
	VMOVDQU (SP)(AX*1), Y1 \
	VPSRLW  X2, Y1, Y1     \
	VPOR    Y1, Y0, Y0

#define SMEAR(rows) \
	VPSRLW $rows, Y0, Y2 \
	VPOR   Y2, Y0, Y0

#define K(i, field) (vectorForm_kicks+i*vectorKick__size+field)(SI)

// KICK tries test i from the starts in Y7, on the free places at R10. It adds
// the ends to Y2, and leaves the starts that must try the next test. Row 15 is
// the sign bit, so the rows above it count as free.
#define KICK(i) \
	MOVQ    K(i, vectorKick_columns), AX \
	VMOVDQU (R10)(AX*1), Y3 \
	VPSRAW  K(i, vectorKick_up), Y3, Y3   \
	VPSLLW  K(i, vectorKick_down), Y3, Y3 \
	VPAND   Y7, Y3, Y4 \
	VPANDN  Y7, Y3, Y7 \
	VPSLLW  K(i, vectorKick_up), Y4, Y4   \
	VPSRLW  K(i, vectorKick_down), Y4, Y4 \
	VPERMQ  $0x4e, Y4, Y5 \
	VPSHUFB K(i, vectorKick_within), Y4, Y4 \
	VPSHUFB K(i, vectorKick_across), Y5, Y5 \
	VPOR    Y4, Y5, Y4 \
	VPOR    Y4, Y2, Y2

// STARTS loads into Y7 the reached places of the facing that is some turns on from the one in BX.
#define STARTS(turns) \
	LEAQ    (32*turns)(BX), AX \
	ANDQ    $96, AX \
	VMOVDQU swept_reached(DI)(AX*1), Y7

#define COUNT(word) \
	POPCNTQ (swept_rests+8*word)(DI)(BX*1), CX \
	ADDQ    CX, AX

// func vectorSweep(b *board.Board, p *vectorPiece, thorough bool, s *swept) int
TEXT ·vectorSweep(SB), NOSPLIT, $320-40
	MOVQ b+0(FP), AX
	MOVQ p+8(FP), R8
	MOVQ s+24(FP), DI
	MOVQ vectorPiece_distinct(R8), R9
	SHLQ $5, R9 // R9: the bytes of the distinct facings' planes

	VPXOR     Y15, Y15, Y15
	VMOVDQU   (AX), Y0
	VMOVDQU   64(AX), X2
	VPACKUSDW 32(AX), Y0, Y0
	VPACKUSDW X15, X2, X2
	VPERMQ    $0xd8, Y0, Y0
	VPACKUSDW Y2, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0
	VMOVDQU   Y0, (SP)
	NEXT(Y0, Y0)
	VMOVDQU   Y0, 32(SP)
	NEXT(Y0, Y0)
	VMOVDQU   Y0, 64(SP)
	NEXT(Y0, Y0)
	VMOVDQU   Y0, 96(SP)
	VMOVDQU   Y15, 128(SP)
	VMOVDQU   Y15, 288(SP)

	// Falls and steps to the side. Y12 gathers the resting places that they miss, and Y13 all such places.
	VPXOR Y12, Y12, Y12
	VPXOR Y13, Y13, Y13
	MOVQ  R8, SI
	XORL  BX, BX

fall:
	VPXOR   Y0, Y0, Y0
	BLOCK(0)
	BLOCK(1)
	BLOCK(2)
	BLOCK(3)
	VPANDN  vectorForm_betweenWalls(SI), Y0, Y1 // Y1: free
	SMEAR(1)
	SMEAR(2)
	SMEAR(4)
	SMEAR(8)
	VPANDN  Y1, Y0, Y2                          // Y2: reached
	SPREAD(slide)
	VPADDW  Y1, Y1, Y3
	VPANDN  Y1, Y3, Y3                          // Y3: resting
	VMOVDQU Y3, swept_rests(DI)(BX*1)
	VPANDN  Y3, Y2, Y3
	VPOR    Y3, Y12, Y12
	VPANDN  Y1, Y2, Y3
	VPOR    Y3, Y13, Y13
	MOVQ    BX, AX

twins:
	VMOVDQU Y1, FREE(SP)(AX*1)
	VMOVDQU Y2, swept_reached(DI)(AX*1)
	ADDQ    R9, AX
	CMPQ    AX, $128
	JLT     twins
	ADDQ    $vectorForm__size, SI
	ADDQ    $32, BX
	CMPQ    BX, R9
	JLT     fall

	CMPB    thorough+16(FP), $0
	JEQ     2(PC)
	VMOVDQA Y13, Y12
	VPTEST  Y12, Y12
	JEQ     count

	// Turns. DX has a bit for each facing that may gain from a neighbour that has gained, the present one lowest.
	MOVL $0x0f, DX
	XORL BX, BX

turn:
	TESTB   $1, DX
	JEQ     nextFacing
	LEAQ    FREE(SP)(BX*1), R10
	VMOVDQU (R10), Y1
	VMOVDQU swept_reached(DI)(BX*1), Y8
	VPTEST  Y1, Y8
	JCS     nextFacing
	IMUL3Q  $vectorForm__size, BX, SI
	SHRQ    $5, SI
	ADDQ    R8, SI
	VMOVDQA Y8, Y2
	STARTS(3)
	KICK(0)
	KICK(1)
	KICK(2)
	KICK(3)
	KICK(4)
	STARTS(1)
	KICK(5)
	KICK(6)
	KICK(7)
	KICK(8)
	KICK(9)
	VPTEST  Y2, Y8
	JCS     nextFacing
	SPREAD(slideOn)
	VMOVDQU Y2, swept_reached(DI)(BX*1)
	ORL     $0x0a, DX

nextFacing:
	ADDQ $32, BX
	ANDQ $96, BX
	SHRL $1, DX
	JNE  turn

count:
	XORL AX, AX
	XORL BX, BX

found:
	VPXOR Y2, Y2, Y2
	MOVQ  BX, CX

gather:
	VPOR    swept_reached(DI)(CX*1), Y2, Y2
	ADDQ    R9, CX
	CMPQ    CX, $128
	JLT     gather
	VPAND   swept_rests(DI)(BX*1), Y2, Y2
	VMOVDQU Y2, swept_rests(DI)(BX*1)
	COUNT(0)
	COUNT(1)
	COUNT(2)
	ADDQ    $32, BX
	CMPQ    BX, R9
	JLT     found
	MOVQ    AX, ret+32(FP)
	VZEROUPPER
	RET
