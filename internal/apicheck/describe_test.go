package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"muster/internal/check"
)

func describeSource(t *testing.T, source string) []string {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "p.go", "package p; "+source, 0)
	check.OK(t, err)
	pkg, err := new(types.Config).Check("p", positions, []*ast.File{file}, nil)
	check.OK(t, err)
	return describePackage(pkg)
}

func compareSources(t *testing.T, released, current string) error {
	t.Helper()
	return compare(header+strings.Join(describeSource(t, released), "\n"), describeSource(t, current))
}

func TestABreakIsReportedByItsLine(t *testing.T) {
	const sealed = "type I interface{ m() }; type T int; "
	for _, c := range []struct{ released, current, line string }{
		{"func F() {}", "func G() {}", "func F()"},
		{"func F(int) {}", "func F(int, ...bool) {}", "func F(int)"},
		{"func F(...int) {}", "func F([]int) {}", "func F(...int)"},
		{"func F[T any](T) {}", "func F[T comparable](T) {}", "func F[$1 any]($1)"},
		{"func F[T int | uint]() {}", "func F[T int]() {}", "func F[$1 interface{ int | uint }]()"},
		{"const ( A = iota; B )", "const ( A = iota; New; B )", "const B untyped int = 1"},
		{"var V map[string]*int", "var V map[string]int", "var V map[string]*int"},
		{"type T int", "type T string", "type T int"},
		{"type T = int", "type T int", "type T = int"},
		{"type T struct{ A int }", "type T struct{ A uint }", "field T.A int"},
		{"type T struct{ A int }", "type T struct{ e }; type e struct{ A int }", "field T.A int"},
		{"type T struct{ *e }; type e struct{ A int }", "type T struct{ *e }; type e struct{}", "promoted field T.A int"},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", "type T is comparable"},
		{"type T int; func (*T) M() {}", "type T int", "method (*T) M()"},
		{"type T int; func (T) M() {}", "type T int; func (*T) M() {}", "method (T) M()"},
		{"type I interface{ M() }", "type I interface{ M(); N() }", "type I interface{ M() }"},
		{"type I interface{ M() }", "type I interface{ M(); n() }", "type I interface{ M() }"},
		{sealed + "func (T) m() {}", sealed, "type T implements I"},
	} {
		t.Run(c.current, func(t *testing.T) {
			check.Error(t, compareSources(t, c.released, c.current), "p: "+c.line)
		})
	}
}

func TestAdditionsAndPrivateChangesPass(t *testing.T) {
	for _, c := range []struct{ released, current string }{
		{"func F() {}", "func F() {}; func G() {}"},
		{"func f() {}", ""},
		{"func F(a int, do func(b int)) (c int) { return }", "func F(x int, then func(y int)) int { return 0 }"},
		{"func F[T any](T) {}", "func F[Item interface{}](Item) {}"},
		{"type T struct{ A, b int }", "type T struct{ New, A int }; func (T) M() {}"},
		{"type T struct{ *T }", "type T struct{ *T; A int }"},
		{"type I interface{ M(); N() }", "type I interface{ J; M() }; type J interface{ N() }"},
		{"type I interface{ m() }", "type I interface{ n() }"},
	} {
		t.Run(c.current, func(t *testing.T) {
			check.OK(t, compareSources(t, c.released, c.current))
		})
	}
}

func TestAnEmptyListIsRefused(t *testing.T) {
	check.Error(t, compare(header, describeSource(t, "")), "empty")
}
