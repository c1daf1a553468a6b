// Package words turns facts into English. The packages below it return codes
// and figures, and every screen and report says them alike by asking here.
package words
