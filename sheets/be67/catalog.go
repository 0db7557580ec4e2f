package be67

import (
	"muster/sheets"
)

// This file has what a sheet is offered by name. Only the hand weapons and a shield's point are Labyrinth Lord's:
// every other number is marked as a suggestion.

func catalogs(blank *character) []sheets.Catalog {
	return []sheets.Catalog{
		weaponCatalog(blank),
		skillCatalog(blank),
		gearCatalog(blank),
		classCatalog(blank.book.Tables),
		spellCatalog(blank),
		sheets.KitCatalog(kits...),
	}
}

func handWeapon(name, damage string, pounds float64) weapon {
	return weapon{Weapon: sheets.Weapon{Name: name}, damage: damage, weight: sheets.Maybe[float64]{N: pounds, Known: true}}
}

func streetWeapon(name, damage string, pounds float64) weapon {
	row := handWeapon(name, damage, pounds)
	row.Suggest("damage", sheets.WeightSpec.Key)
	return row
}

func missileWeapon(name, damage string, pounds float64) weapon {
	row := streetWeapon(name, damage, pounds)
	row.ranged = true
	return row
}

func gun(name, damage string, magazine int, pounds float64) weapon {
	row := streetWeapon(name, damage, pounds)
	row.firearm, row.Ammo = true, sheets.FullAmmo(magazine, 3*magazine)
	row.Suggest(sheets.MagazineSpec.Key)
	return row
}

func weaponCatalog(blank *character) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "weapons")
	catalog.Caveat = "The guns, the bow and the street weapons are suggestions. The rest are Labyrinth Lord's."
	for _, row := range []weapon{
		handWeapon("Dagger", "1d4", 1),
		handWeapon("Club", "1d4", 3),
		handWeapon("Hand axe", "1d6", 3),
		handWeapon("Spear", "1d6", 6),
		handWeapon("Long sword", "1d8", 4),
		handWeapon("Battle axe", "1d8", 6),
		handWeapon("Two-handed sword", "1d10", 15),
		streetWeapon("Switchblade", "1d4", 0.5),
		streetWeapon("Tire iron", "1d4", 2),
		streetWeapon("Bike chain", "1d4", 2),
		streetWeapon("Machete", "1d4", 2),
		missileWeapon("Bow", "1d6", 2),
		missileWeapon("Throwing knife", "1d4", 0.5),
		gun("Snub revolver", "1d6", 6, 1.5),
		gun("Army surplus pistol", "1d6", 7, 2.5),
		gun("Magnum revolver", "1d8", 6, 3),
		gun("Sawn-off shotgun", "1d8", 2, 5),
		gun("Hunting rifle", "1d10", 5, 8),
		gun("M16", "1d8", 20, 7),
	} {
		catalog = catalog.Offering(&row, row.damage)
	}
	return catalog
}

func skillCatalog(blank *character) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "skills")
	catalog.Caveat = "These skills, and their dice and targets, are suggestions."
	for _, name := range []string{
		"Drive", "Fast talk", "First aid", "Hot-wire", "Kung fu", "Occult lore", "Play guitar", "Sneak", "Streetwise",
	} {
		row := skill{name: name, dice: "d6", target: sheets.Some(4)}
		row.Suggest("dice", "target")
		catalog = catalog.Offering(&row, "suggested")
	}
	return catalog
}

func item(name string, pounds float64, modifiers ...string) sheets.Gear {
	row := sheets.SuggestedGear(name, 1, pounds)
	row.Modifiers = modifiers
	if len(modifiers) > 0 {
		row.Suggest(sheets.KeyModifiers)
	}
	return row
}

func gearCatalog(blank *character) sheets.Catalog {
	shield := item("Shield", 10, "ac_bonus+1")
	shield.Confirm(sheets.KeyModifiers)
	catalog := sheets.RowCatalog(blank, "gear")
	catalog.Caveat = "The weights are suggestions, and so is what any item but a shield changes."
	for _, row := range []sheets.Gear{
		shield,
		item("Leather jacket", 4, "armor.torso+1", "armor.left_arm+1", "armor.right_arm+1"),
		item("Crash helmet", 3, "armor.head+2"),
		item("Backpack", 2),
		item("Duffel bag", 2),
		item("Bedroll", 5),
		item("Camera", 2),
		item("Canteen", 2),
		item("Crowbar", 5),
		item("First aid kit", 2),
		item("Flashlight", 1),
		item("Guitar", 6),
		item("Holy symbol", 0.5),
		item("Lighter", 0.1),
		item("Lock picks", 0.5),
		item("Rope", 10),
		item("Spell book", 3),
		item("Transistor radio", 1),
	} {
		catalog = catalog.Offering(&row, "suggested")
	}
	return catalog
}

var kits = []sheets.Kit{
	{Name: "Biker", Contents: `
weapons,Sawn-off shotgun
weapons,Bike chain
gear,Leather jacket
gear,Crash helmet
gear,Lighter`},
	{Name: "Drifter", Contents: `
weapons,Army surplus pistol
weapons,Switchblade
gear,Duffel bag
gear,Bedroll,in=Duffel bag
gear,Canteen,in=Duffel bag
gear,Transistor radio,in=Duffel bag
gear,Guitar`},
	{Name: "Private eye", Contents: `
weapons,Snub revolver
weapons,Tire iron
gear,Camera
gear,Flashlight
gear,Lock picks
gear,Lighter`},
	{Name: "Monster hunter", Contents: `
weapons,Hunting rifle
weapons,Hand axe
gear,Leather jacket
gear,Holy symbol
gear,Backpack
gear,Rope,in=Backpack
gear,Flashlight,in=Backpack
gear,First aid kit,in=Backpack`},
}
