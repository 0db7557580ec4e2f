package window

import (
	"testing"

	"muster/internal/check"
)

func TestTheCompactTableHasARowForEachMemberAndIsRemembered(t *testing.T) {
	dir := t.TempDir()
	p := gm(startIn(t, dir), "recon").click("Show as rows")
	p.sees("|Name|Strength|Conditions|Weapons (loaded)|Morale|Phobia|Rations|", "|Cpl. Louis Bannister|80/80|M16 rifle (20)", "|Snakes|")
	p.click("80/80", "Damage…").enters("amount", "7").atTable("members.1.st_now=73").sees("|73/80|Wounded|")
	check.OK(t, p.Close())
	startIn(t, dir).sees("|73/80|").click("Show as cards").doesNotSee("Weapons (loaded)")
}
