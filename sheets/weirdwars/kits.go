package weirdwars

import (
	"slices"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A standardKit has weapons from the catalog, and then lines of gear, which take their weights from it.
type standardKit struct {
	name    string
	weapons []string
	gear    []string
}

var standardKits = []standardKit{
	{
		name:    "Rifleman",
		weapons: []string{"M1 Garand", "Bayonet", "US grenade"},
		gear:    []string{"Helmet", "Canteen", "First aid pouch", "Pack", "Field ration,count=2,in=Pack", "Entrenching tool,in=Pack"},
	},
	{
		name:    "Aidman",
		weapons: []string{"Colt M1911", "Knife"},
		gear:    []string{"Medical bag", "Helmet", "Canteen,count=2", "Flashlight", "Field ration,count=2"},
	},
	{
		name:    "Officer",
		weapons: []string{"Thompson", "Colt M1911"},
		gear:    []string{"Helmet", "Canteen", "Binoculars", "Map case", "Compass,in=Map case"},
	},
	{
		name:    "Partisan",
		weapons: []string{"Sten", "Knife", "Molotov"},
		gear:    []string{"Forged papers", "Lockpicks", "Wire cutters", "Flashlight"},
	},
	{
		name:    "Sniper",
		weapons: []string{"Springfield 1903A4", "Trench knife"},
		gear:    []string{"Binoculars", "Canteen", "Compass", "Poncho", "Field ration,count=2"},
	},
	{
		name:    "Occultist",
		weapons: []string{"Walther PPK", "Knife"},
		gear:    []string{"Holy symbol", "Holy water,count=2", "Flashlight", "Canteen", "Greatcoat"},
	},
}

func (b *book) kitCatalog() sheets.Catalog {
	kits := make([]sheets.Kit, len(standardKits))
	for i, kit := range standardKits {
		var lines []string
		for _, name := range kit.weapons {
			entry := b.Weapons[slices.IndexFunc(b.Weapons, func(entry weirdwars.Weapon) bool { return entry.Name == name })]
			lines = append(lines, strings.Join(slices.Concat([]string{"weapons", name}, entry.Errata, entry.Suggested), ","))
		}
		for _, item := range kit.gear {
			lines = append(lines, "gear,"+item)
		}
		kits[i] = sheets.Kit{Name: kit.name, Contents: strings.Join(lines, "\n")}
	}
	return sheets.KitCatalog(kits...)
}
