// Package locale is imported for its effect. Under C.UTF-8, the default in
// containers, Fyne's own initialization logs errors into a command's output.
//
// Go initializes ready packages in order of import path. This one needs only
// os, and so runs before text/template, which Fyne's lang package waits for.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		value := os.Getenv(name)
		if value == "" {
			continue
		}
		if len(value) > 1 && value[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // at worst, the log lines come back
		}
		return
	}
}
