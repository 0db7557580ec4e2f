// Package rules holds the arithmetic that every game shares. Each game's own
// rules are in a package below it, as plain functions and types that use no
// files, clock or toolkit.
package rules

// Div divides and rounds down, as the rulebooks do: Div(-1, 2) is -1.
func Div(a, b int) int {
	quotient := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		quotient--
	}
	return quotient
}
