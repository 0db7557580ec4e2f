package window

import (
	"testing"

	"muster/internal/check"
)

func TestMain(m *testing.M) { check.RunWithOwnCache(m) }
