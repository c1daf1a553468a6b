//go:build !purego

#include "textflag.h"

// func vectorForward(inputs []Row, features []Feature, output *Row) int32
TEXT ·vectorForward(SB), NOSPLIT, $0-60
	MOVQ  inputs_base+0(FP), SI
	MOVQ  features_base+24(FP), DI
	MOVQ  features_len+32(FP), CX
	MOVQ  output+48(FP), DX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	LEAQ  (DI)(CX*2), DI
	NEGQ  CX

	// Y0 and Y1 hold the 32 hidden units; Y2 and Y3 gather every second row. A row is 64 bytes.
addRows:
	MOVWQZX (DI)(CX*2), AX
	MOVWQZX 2(DI)(CX*2), BX
	SHLQ    $6, AX
	SHLQ    $6, BX
	VPADDW  (SI)(AX*1), Y0, Y0
	VPADDW  32(SI)(AX*1), Y1, Y1
	VPADDW  (SI)(BX*1), Y2, Y2
	VPADDW  32(SI)(BX*1), Y3, Y3
	ADDQ    $2, CX
	JLT     addRows
	VPADDW  Y2, Y0, Y0
	VPADDW  Y3, Y1, Y1

	// Keep the units above zero and weigh them.
	VPXOR    Y2, Y2, Y2
	VPMAXSW  Y2, Y0, Y0
	VPMAXSW  Y2, Y1, Y1
	VPMADDWD (DX), Y0, Y0
	VPMADDWD 32(DX), Y1, Y1

	// Fold the sixteen products into one sum.
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+56(FP)
	RET
