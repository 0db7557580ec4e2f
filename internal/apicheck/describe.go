package main

import (
	"fmt"
	"go/types"
	"slices"
)

// A description has a line for each fact about a package that its importers may rely on.
// A change that could break one of them removes a line, and an addition only adds lines.
type description struct {
	pkg   *types.Package
	lines []string
}

func describePackage(pkg *types.Package) []string {
	d := &description{pkg: pkg}
	d.add("package %s", pkg.Name())
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			d.addObject(object)
		}
	}
	return d.lines
}

func (d *description) add(format string, args ...any) {
	d.lines = append(d.lines, d.pkg.Path()+": "+fmt.Sprintf(format, args...))
}

func (d *description) addObject(object types.Object) {
	name, typ := object.Name(), object.Type()
	switch object := object.(type) {
	case *types.Const:
		d.add("const %s %s = %s", name, d.spell(typ), object.Val().ExactString())
	case *types.Var:
		d.add("var %s %s", name, d.spell(typ))
	case *types.Func:
		d.add("func %s%s", name, d.spellSignature(object.Signature()))
	case *types.TypeName:
		if object.IsAlias() {
			d.add("type %s = %s", name, d.spell(typ))
		} else {
			d.addType(name, typ.(*types.Named))
		}
	}
}

func (d *description) addType(name string, typ *types.Named) {
	declared := name + d.spellTypeParams(typ.TypeParams())
	switch underlying := typ.Underlying().(type) {
	case *types.Interface:
		// Its methods are on one line, since one more would break whatever implements it.
		d.add("type %s %s", declared, d.spell(underlying))
		d.addImplementers(name, underlying)
		return
	case *types.Struct:
		d.add("type %s struct", declared)
		d.addFields(name, typ)
		if types.Comparable(typ) {
			d.add("type %s is comparable", name)
		}
	default:
		d.add("type %s %s", declared, d.spell(underlying))
	}
	d.addMethods(name, typ)
}

func (d *description) addFields(name string, typ *types.Named) {
	fields := fieldNames(typ, map[types.Type]bool{})
	slices.Sort(fields)
	for _, fieldName := range slices.Compact(fields) {
		object, path, _ := types.LookupFieldOrMethod(typ, true, d.pkg, fieldName)
		field, isField := object.(*types.Var)
		if !isField || !field.Exported() {
			continue
		}
		kind := "field"
		if len(path) > 1 {
			kind = "promoted field" // which a composite literal cannot set
		}
		d.add("%s %s.%s %s", kind, name, fieldName, d.spell(field.Type()))
	}
}

// fieldNames includes those of embedded structs, at any depth.
func fieldNames(typ types.Type, seen map[types.Type]bool) []string {
	if pointer, ok := typ.(*types.Pointer); ok {
		typ = pointer.Elem()
	}
	structure, isStruct := typ.Underlying().(*types.Struct)
	if !isStruct || seen[typ] {
		return nil
	}
	seen[typ] = true
	var names []string
	for field := range structure.Fields() {
		names = append(names, field.Name())
		if field.Embedded() {
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	return names
}

func (d *description) addMethods(name string, typ *types.Named) {
	onValue := types.NewMethodSet(typ)
	for selection := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		method := selection.Obj()
		if !method.Exported() {
			continue
		}
		receiver := name
		if onValue.Lookup(d.pkg, method.Name()) == nil {
			receiver = "*" + name
		}
		d.add("method (%s) %s%s", receiver, method.Name(), d.spellSignature(selection.Type().(*types.Signature)))
	}
}

// addImplementers is for an interface with unexported methods, which no other line shows that a type has.
func (d *description) addImplementers(name string, iface *types.Interface) {
	if !hasUnexportedMethod(iface) {
		return
	}
	for _, other := range d.pkg.Scope().Names() {
		object, isType := d.pkg.Scope().Lookup(other).(*types.TypeName)
		if !isType || !object.Exported() || other == name {
			continue
		}
		if types.Implements(object.Type(), iface) {
			d.add("type %s implements %s", other, name)
		} else if types.Implements(types.NewPointer(object.Type()), iface) {
			d.add("type *%s implements %s", other, name)
		}
	}
}

func hasUnexportedMethod(iface *types.Interface) bool {
	return slices.ContainsFunc(slices.Collect(iface.Methods()), func(method *types.Func) bool { return !method.Exported() })
}
