package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const (
	maxColumns = 140
	tabColumns = 4
)

// TestStyle checks, in every Go file of the module, two rules that the linters do not have.
func TestStyle(t *testing.T) {
	var faults []string
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir // such as .git, which Go does not count as part of the module
		}
		if entry.IsDir() || filepath.Ext(path) != ".go" {
			return nil
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		headers, err := headerFaults(path, string(source))
		faults = slices.Concat(faults, headers, widthFaults(path, string(source)))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(faults) > 0 {
		t.Errorf("faults of style:\n%s", strings.Join(faults, "\n"))
	}
}

func TestStyleOfHeaders(t *testing.T) {
	for statement, want := range map[string]int{
		"if err := f(); err != nil {}":       0,
		"if a.n, ok = f(); a.n > 0 {}":       0,
		"switch n := f(); n {}":              0,
		"switch n := f(); { case n > 0: }":   0,
		"switch v := f(); v.(type) {}":       0,
		"for i := 0; i < n; i++ {}":          0,
		"for n := 2; ; n++ {}":               0,
		"if f(); ok {}":                      1,
		"if n++; n > 0 {}":                   1,
		"if x = y; ok {}":                    1,
		"if a.n = 1; a.m > 0 {}":             1,
		"if n := f(); a.n > 0 {}":            1,
		"switch n := f(); m { case n: }":     1,
		"switch n := f(); { case ok: g(n) }": 1,
		"switch f(); v.(type) {}":            1,
		"for f(); ok; {}":                    1,
		"for i := 0; ok; j++ {}":             1,
	} {
		faults, err := headerFaults("p.go", "package p; func _() { "+statement+" }")
		if err != nil || len(faults) != want {
			t.Errorf("%s: got %q and %v, want %d faults", statement, faults, err, want)
		}
	}
}

// widthFaults lists the lines that are too long.
func widthFaults(path, source string) []string {
	var faults []string
	for i, line := range strings.Split(source, "\n") {
		columns := utf8.RuneCountInString(line) + strings.Count(line, "\t")*(tabColumns-1)
		if columns > maxColumns {
			faults = append(faults, fmt.Sprintf("%s:%d: %d columns, over %d", path, i+1, columns, maxColumns))
		}
	}
	return faults
}

// headerFaults lists the if, switch and for headers that begin with a statement that belongs on a line of its own.
func headerFaults(path, source string) ([]string, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var faults []string
	for node := range ast.Preorder(file) {
		first, conditions := splitHeader(node)
		if fault := initFault(first, conditions); fault != "" {
			faults = append(faults, fmt.Sprintf("%s:%d: %s", path, positions.Position(first.Pos()).Line, fault))
		}
	}
	return faults, nil
}

// splitHeader returns a header's init statement, if it has one, and what the header goes on to test.
func splitHeader(node ast.Node) (first ast.Stmt, conditions []ast.Node) {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init, []ast.Node{node.Cond}
	case *ast.ForStmt:
		return node.Init, []ast.Node{node.Cond, node.Post} // a count may go on until something else is so
	case *ast.TypeSwitchStmt:
		return node.Init, []ast.Node{node.Assign}
	case *ast.SwitchStmt:
		if node.Tag != nil {
			return node.Init, []ast.Node{node.Tag}
		}
		for _, clause := range node.Body.List {
			for _, condition := range clause.(*ast.CaseClause).List {
				conditions = append(conditions, condition)
			}
		}
		return node.Init, conditions
	}
	return nil, nil
}

// initFault says what is wrong with an init statement, or returns "".
func initFault(first ast.Stmt, conditions []ast.Node) string {
	switch first := first.(type) {
	case nil:
		return ""
	case *ast.AssignStmt:
		for _, target := range first.Lhs {
			if slices.ContainsFunc(conditions, func(condition ast.Node) bool { return usesExpr(condition, target) }) {
				return ""
			}
		}
		return "the header assigns nothing that its condition uses"
	case *ast.IncDecStmt:
		return "the header has an increment or a decrement"
	default:
		return "the header has a call made for its side effect"
	}
}

// usesExpr reports whether target is written anywhere in node. The field in a.n is not the variable n.
func usesExpr(node ast.Node, target ast.Expr) bool {
	if node == nil {
		return false
	}
	fields := map[ast.Node]bool{}
	for part := range ast.Preorder(node) {
		if selector, ok := part.(*ast.SelectorExpr); ok {
			fields[selector.Sel] = true
		}
		if expr, ok := part.(ast.Expr); ok && !fields[part] && types.ExprString(expr) == types.ExprString(target) {
			return true
		}
	}
	return false
}
