//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A board is one register here: a 16-bit lane for each column's window.

#define K(field) field(R8)

// LOAD packs the columns at SI, less the hidden rows in X15, into Y0. Y15 ends as zero.
#define LOAD \
	VMOVDQU   (SI), Y0    \
	VMOVDQU   32(SI), Y1  \
	VMOVDQU   64(SI), X2  \
	VPSRLQ    X15, Y0, Y0 \
	VPSRLQ    X15, Y1, Y1 \
	VPSRLQ    X15, X2, X2 \
	VPXOR     Y15, Y15, Y15 \
	VPACKUSDW Y1, Y0, Y0  \
	VPACKUSDW X15, X2, X2 \
	VPERMQ    $0xd8, Y0, Y0 \
	VPACKUSDW Y2, Y0, Y0  \
	VPERMQ    $0xd8, Y0, Y0

// SMEAR sets all the bits under each lane's highest.
#define SMEAR(from, to) \
	VPSRLW $1, from, Y14 \
	VPOR   Y14, from, to \
	VPSRLW $2, to, Y14   \
	VPOR   Y14, to, to   \
	VPSRLW $4, to, Y14   \
	VPOR   Y14, to, to   \
	VPSRLW $8, to, Y14   \
	VPOR   Y14, to, to

// COUNTBYTES counts each byte's bits, by the table in Y13; COUNT, each lane's.
#define COUNTBYTES(from, to) \
	VPSRLW  $4, from, Y14 \
	VPAND   K(laneConstants_lowNibbles), Y14, Y14 \
	VPAND   K(laneConstants_lowNibbles), from, to \
	VPSHUFB Y14, Y13, Y14 \
	VPSHUFB to, Y13, to   \
	VPADDB  Y14, to, to

#define COUNT(from, to) \
	COUNTBYTES(from, to) \
	VPMADDUBSW K(laneConstants_byteOnes), to, to

// RIGHT and LEFT give each lane its neighbour on that side, or zero.
#define RIGHT(from, to) \
	VPERM2I128 $0x81, from, from, Y14 \
	VPALIGNR   $2, from, Y14, to

#define LEFT(from, to) \
	VPERM2I128 $0x08, from, from, Y14 \
	VPALIGNR   $14, Y14, from, to

// FOLD combines all lanes by op, into each of them.
#define FOLD(op, from, to) \
	VPERM2I128 $0x01, from, from, Y14 \
	op         Y14, from, to \
	VPALIGNR   $8, to, to, Y14 \
	op         Y14, to, to \
	VPALIGNR   $4, to, to, Y14 \
	op         Y14, to, to \
	VPALIGNR   $2, to, to, Y14 \
	op         Y14, to, to

// TOTAL counts all the bits of Y12 into AX.
#define TOTAL \
	COUNTBYTES(Y12, Y12) \
	VEXTRACTI128 $1, Y12, X14 \
	VPADDB  X14, X12, X12 \
	VPSADBW X15, X12, X12 \
	VPSHUFD $0x4e, X12, X14 \
	VPADDD  X14, X12, X12 \
	VMOVD   X12, AX

#define CLAMP(last, lanes) \
	VPMAXSW Y15, lanes, lanes \
	VPMINSW K(last), lanes, lanes

// SINGLE stores AX, up to a limit, as a feature of the table at BX.
#define SINGLE(slot, limit) \
	MOVL    $(limit-1), DX \
	CMPL    AX, DX \
	CMOVLGT DX, AX \
	ADDL    BX, AX \
	MOVW    AX, (2*(const_singleSlots+slot))(DI)

#define FITS(x) \
	MOVWLZX (2*(const_surfaceSlots+x))(DI), DX \
	ORB     (-const_surfaceTable-x*const_stepPairs)(CX)(DX*1), AX

// func vectorDescribeStack(list *featureList, b *board.Board, hidden, ceiling int, k *laneConstants)
TEXT ·vectorDescribeStack(SB), NOSPLIT, $0-40
	MOVQ    list+0(FP), DI
	MOVQ    b+8(FP), SI
	VMOVQ   hidden+16(FP), X15
	MOVQ    k+32(FP), R8
	VMOVDQU K(laneConstants_nibbleCounts), Y13
	LOAD
	SMEAR(Y0, Y1)
	COUNT(Y1, Y2)     // Y2: heights
	VPANDN  Y1, Y0, Y3 // Y3: holes
	SMEAR(Y3, Y4)     // Y4: the rows up to the top hole
	COUNT(Y4, Y5)     // Y5: the top hole's height
	RIGHT(Y2, Y6)     // Y6: the next column's height

	// Headroom.
	MOVQ         ceiling+24(FP), AX
	INCL         AX
	VMOVD        AX, X7
	VPBROADCASTW X7, Y7
	VPSUBW       Y2, Y7, Y7
	CLAMP(laneConstants_lastHeadroom, Y7)
	VPADDW       K(laneConstants_headroomBases), Y7, Y7
	VMOVDQU      Y7, (2*const_headroomSlots)(DI)

	// Holes: cover, count and whether a neighbour is lower. Walls are never lower.
	VPSUBW   Y5, Y2, Y7
	VPSUBW   K(laneConstants_one), Y7, Y7
	VPMINSW  K(laneConstants_lastCover), Y7, Y7
	VPMULLW  K(laneConstants_coverSize), Y7, Y7
	COUNT(Y3, Y8)
	VPSUBW   K(laneConstants_one), Y8, Y8
	VPMINSW  K(laneConstants_lastHoleCount), Y8, Y8
	VPADDW   Y8, Y7, Y7
	VPADDW   Y7, Y7, Y7
	VPADDW   K(laneConstants_one), Y7, Y7
	VPOR     K(laneConstants_spare), Y2, Y10 // Y10: heights, with the spare lanes highest
	RIGHT(Y10, Y8)
	LEFT(Y2, Y9)
	VPOR     K(laneConstants_leftWall), Y9, Y9
	VPMINUW  Y9, Y8, Y8
	VPCMPGTW Y8, Y5, Y8
	VPSUBW   Y8, Y7, Y7
	VPSIGNW  Y5, Y7, Y7
	VPADDW   K(laneConstants_holeBases), Y7, Y7
	VMOVDQU  Y7, (2*const_holeSlots)(DI)

	// Surface, and the kinds that fit it.
	VPSUBW  Y2, Y6, Y7
	VPADDW  K(laneConstants_steepest), Y7, Y7
	CLAMP(laneConstants_lastStep, Y7)
	RIGHT(Y7, Y8)
	VPMULLW K(laneConstants_stepSizes), Y7, Y7
	VPADDW  K(laneConstants_surfaceBases), Y8, Y8
	VPADDW  Y8, Y7, Y7
	VMOVDQU X7, (2*const_surfaceSlots)(DI)
	LEAQ    ·fittingPieces(SB), CX
	XORL    AX, AX
	FITS(0)
	FITS(1)
	FITS(2)
	FITS(3)
	FITS(4)
	FITS(5)
	FITS(6)
	FITS(7)
	ADDL    $const_fittingTable, AX
	MOVW    AX, (2*const_singleSlots)(DI)

	// Rows with holes.
	FOLD(VPOR, Y3, Y7) // Y7: the rows with holes
	VPEXTRW $0, X7, AX
	POPCNTL AX, AX
	ADDL    $const_holeRowsTable, AX
	MOVW    AX, (2*(const_singleSlots+1))(DI)

	// Gaps in the lid: over the columns whose top hole is the highest.
	FOLD(VPOR, Y4, Y8)
	VPCMPEQW Y8, Y4, Y8
	VPANDN   Y0, Y4, Y9
	VPAND    Y8, Y9, Y9
	VPSIGNW  Y5, Y9, Y9
	FOLD(VPOR, Y9, Y9)
	VPOR     K(laneConstants_spare), Y0, Y11 // Y11: the columns, with a wall on the right
	VPANDN   Y9, Y11, Y12
	TOTAL
	MOVL     $const_lidGapsTable, BX
	SINGLE(2, const_counts)

	// Breaks in the rows with holes.
	LEFT(Y11, Y12)
	VPOR  K(laneConstants_leftWall), Y12, Y12
	VPXOR Y11, Y12, Y12
	VPAND Y7, Y12, Y12
	TOTAL
	SHRL  $1, AX
	MOVL  $const_breaksTable, BX
	SINGLE(3, const_counts)

	// Ready rows. The least of height*16+column is the well.
	VPSLLW       $4, Y10, Y7
	VPOR         K(laneConstants_numbers), Y7, Y7
	VEXTRACTI128 $1, Y7, X8
	VPMINUW      X8, X7, X8
	VPHMINPOSUW  X8, X8
	VPEXTRW      $0, X8, BX
	VPBROADCASTW X8, Y8
	VPCMPEQW     Y8, Y7, Y7
	VPOR         Y11, Y7, Y7
	FOLD(VPAND, Y7, Y7)
	VPEXTRW      $0, X7, AX
	MOVL         BX, CX
	SHRL         $4, CX
	SHRL         CX, AX
	NOTL         AX
	TZCNTL       AX, AX
	ANDL         $15, BX
	IMUL3L       $const_readyCounts, BX, BX
	ADDL         $const_readyTable, BX
	SINGLE(4, const_readyCounts)
	VZEROUPPER
	RET

// func vectorSlotColumns(b *board.Board, hidden int) uint
TEXT ·vectorSlotColumns(SB), NOSPLIT, $0-24
	MOVQ  b+0(FP), SI
	VMOVQ hidden+8(FP), X15
	LOAD
	SMEAR(Y0, Y1)
	LEFT(Y0, Y2)
	RIGHT(Y0, Y3)
	LEFT(Y1, Y4)
	RIGHT(Y1, Y5)

	// Notched: Y6 is the lower side's top cell, if it is over the middle's and the other side has it too.
	VPAND    Y4, Y5, Y7
	VPSRLW   $1, Y7, Y6
	VPXOR    Y7, Y6, Y6
	VPANDN   Y6, Y1, Y6
	VPAND    Y2, Y6, Y6
	VPAND    Y3, Y6, Y6
	// Over it must be nothing at all, or a gap and then a roof.
	VPOR     Y2, Y3, Y2
	VPOR     Y4, Y5, Y4
	VPSRLW   $1, Y4, Y4
	VPANDN   Y6, Y4, Y7
	VPSRLW   $1, Y2, Y3
	VPSRLW   $2, Y2, Y2
	VPANDN   Y2, Y3, Y2
	VPAND    Y2, Y6, Y6
	VPOR     Y7, Y6, Y6

	// Undercut: the top cell, a gap and a cell.
	VPSRLW $2, Y0, Y2
	VPSRLW $1, Y0, Y3
	VPSRLW $3, Y1, Y4
	VPAND  Y0, Y2, Y2
	VPANDN Y2, Y3, Y2
	VPANDN Y2, Y4, Y2
	VPOR   Y2, Y6, Y6

	// A bit for each lane that has either, less the outer columns.
	VPCMPEQW     Y15, Y6, Y6
	VEXTRACTI128 $1, Y6, X7
	VPACKSSWB    X7, X6, X6
	VPMOVMSKB    X6, AX
	NOTL         AX
	ANDL         $0x1fe, AX
	MOVQ         AX, ret+16(FP)
	VZEROUPPER
	RET

// ROW turns one column on its side, so that each lane stands for a row. It
// shifts the column's cells into Y4, and counts its holes into Y5.
#define ROW(x) \
	VPBROADCASTW (2*x)(SP), Y2    \
	VPBROADCASTW (32+2*x)(SP), Y3 \
	VPAND    Y6, Y2, Y2 \
	VPAND    Y6, Y3, Y3 \
	VPCMPEQW Y6, Y2, Y2 \
	VPCMPEQW Y6, Y3, Y3 \
	VPADDW   Y4, Y4, Y4 \
	VPSUBW   Y2, Y4, Y4 \
	VPSUBW   Y3, Y5, Y5

#define PATTERN(i) \
	VPEXTRW $(const_rowsUnder-1+i), X4, AX \
	ADDL    $(const_patternTable+i*const_rowPatterns), AX \
	MOVW    AX, (2*(const_patternSlots+i))(DI)

// func vectorDescribeRows(f *DeepDescription, b *board.Board, hidden, lowest int, k *laneConstants)
TEXT ·vectorDescribeRows(SB), NOSPLIT, $64-40
	MOVQ    f+0(FP), DI
	MOVQ    b+8(FP), SI
	VMOVQ   hidden+16(FP), X15
	MOVQ    k+32(FP), R8
	VMOVDQU K(laneConstants_nibbleCounts), Y13
	LOAD
	SMEAR(Y0, Y1)
	VPANDN  Y1, Y0, Y1 // Y1: holes

	// Bring the first row that is seen to bit 0: down by AX rows, or up by BX full ones.
	MOVQ    lowest+24(FP), AX
	SUBQ    $const_rowsUnder, AX
	MOVQ    AX, BX
	NEGQ    BX
	XORL    CX, CX
	TESTQ   AX, AX
	CMOVQLT CX, AX
	CMOVQGE CX, BX
	VMOVQ   AX, X7
	VMOVQ   BX, X8
	VPCMPEQW Y9, Y9, Y9
	VPSRLW  X7, Y0, Y0
	VPSRLW  X7, Y1, Y1
	VPXOR   Y9, Y0, Y0
	VPSLLW  X8, Y0, Y0
	VPXOR   Y9, Y0, Y0
	VPSLLW  X8, Y1, Y1
	VMOVDQU Y0, (SP)
	VMOVDQU Y1, 32(SP)

	VMOVDQU K(laneConstants_rowBits), Y6
	VPXOR   Y4, Y4, Y4
	VPXOR   Y5, Y5, Y5
	ROW(9)
	ROW(8)
	ROW(7)
	ROW(6)
	ROW(5)
	ROW(4)
	ROW(3)
	ROW(2)
	ROW(1)
	ROW(0)

	COUNT(Y4, Y7)
	VPMULLW K(laneConstants_three), Y7, Y7
	VPMINSW K(laneConstants_two), Y5, Y5
	VPADDW  K(laneConstants_rowBases), Y5, Y5
	VPADDW  Y5, Y7, Y7
	VMOVDQU Y7, (2*const_rowSlots)(DI)
	PATTERN(0)
	PATTERN(1)
	PATTERN(2)
	VZEROUPPER
	RET
