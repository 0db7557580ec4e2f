package cli_test

import (
	"testing"

	"github.com/spf13/cobra"

	"muster/sheets/library"
)

// On Windows, cobra exits if the parent is Explorer and it has this text to show.
func TestADoubleClickOpensTheWindow(t *testing.T) {
	s, opened := newShell(t), false
	s.program.OpenWindow = func(*library.Library, []string) error {
		opened = true
		return nil
	}
	s.run("")
	if !opened || cobra.MousetrapHelpText != "" {
		t.Errorf("the window opened: %v; cobra would say %q", opened, cobra.MousetrapHelpText)
	}
}
