// Apicheck keeps the exported names of the last release from changing. Run it at the root of the module.
//
//	apicheck         prints the list of the exported names that there are now
//	apicheck LIST    fails if a line of an earlier list is no longer true
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

const header = `# The exported names of the last release. "make api" fails if a line here is no longer true; additions are fine.
# Do not edit it. At a release, and only then, renew it with "make api-renew".
# Parameters' names are left out, and $1 is the first type parameter.
`

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "apicheck:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	packages, err := loadPublicPackages()
	if err != nil {
		return err
	}
	var current []string
	for _, pkg := range packages {
		current = append(current, describePackage(pkg)...)
	}
	if len(args) == 0 {
		_, err := fmt.Println(header + strings.Join(current, "\n"))
		return err
	}
	released, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	return compare(string(released), current)
}

// compare returns an error that quotes each released line that is not among the current ones.
func compare(released string, current []string) error {
	current = slices.Sorted(slices.Values(current))
	var checked int
	var broken []string
	for line := range strings.Lines(released) {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		checked++
		if _, found := slices.BinarySearch(current, line); !found {
			broken = append(broken, line)
		}
	}
	if checked == 0 {
		return errors.New("the list of released names is empty")
	}
	if len(broken) > 0 {
		return fmt.Errorf("these were released, and are now gone or changed:\n\t%s", strings.Join(broken, "\n\t"))
	}
	return nil
}
