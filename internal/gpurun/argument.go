package gpurun

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/device"
)

// An argument is one --arg, from its text to its place on the device.
type argument struct {
	path   string               // of a NumPy file, or ""
	layout *device.TensorLayout // of a tensor map, or nil

	// input is the value before the launch. Until load, it lacks what is in
	// a file, and has a single element for a buffer that is filled.
	input array
	// buffer is nil for an argument that is passed by value.
	buffer *device.Buffer[byte]
}

func parseArgument(text string) (*argument, error) {
	layout, text, err := cutLayout(text)
	if err != nil {
		return nil, err
	}
	a := &argument{layout: layout}
	if path, ok := strings.CutPrefix(text, "@"); ok && path != "" {
		a.path = path
		return a, nil
	}
	typeName, values, ok := strings.Cut(text, "=")
	if !ok {
		return nil, errors.New("expected TYPE=VALUE, COUNTxTYPE=VALUES or @FILE.npy, such as f32=2.5 or 4xf32=1,2,3,4")
	}
	if a.input, err = parseType(typeName); err != nil {
		return nil, err
	}
	return a, a.input.parseValues(values)
}

// parseType reads a type such as "f32" or "2x3xf32".
func parseType(text string) (a array, err error) {
	words := strings.Split(text, "x")
	for _, word := range words[:len(words)-1] {
		// A count that overflows is kept at the largest, and refused with others too large.
		extent, err := strconv.Atoi(word)
		if err != nil && !errors.Is(err, strconv.ErrRange) || extent < 0 {
			return a, fmt.Errorf("expected a count before each x, found %s", quote(word))
		}
		a.shape = append(a.shape, extent)
	}
	a.element, err = elementNamed(words[len(words)-1])
	return a, err
}

// parseValues reads all the elements, or one that stands for all.
func (a *array) parseValues(text string) error {
	words := strings.Split(text, ",")
	if size, err := a.size(); err == nil && len(words) != 1 && len(words) != size/a.element.size {
		if size == a.element.size {
			return fmt.Errorf("expected one value, found %d", len(words))
		}
		return fmt.Errorf("expected %d values, or one for all, found %d", size/a.element.size, len(words))
	}
	for _, word := range words {
		value, err := a.element.parse(strings.TrimSpace(word))
		if err != nil {
			return err
		}
		a.data = append(a.data, value...)
	}
	return nil
}

func (a *argument) isScalar() bool { return a.path == "" && len(a.input.shape) == 0 }

// load completes the input, if it takes no more than the room that is left on the device.
func (a *argument) load(room int) (err error) {
	if a.path != "" {
		if a.input, err = readNPYFile(a.path); err != nil {
			return err
		}
	}
	size, err := a.input.size()
	switch {
	case err != nil:
		return err
	case size > room:
		return fmt.Errorf("cannot allocate %s, which is %d bytes; expected at most the %d left on the device", a.input.typeName(), size, room)
	case size != len(a.input.data):
		a.input.data = bytes.Repeat(a.input.data, size/a.input.element.size)
	}
	return nil
}

// place returns what to launch with, after uploading the input if it is a buffer.
func (a *argument) place(d *device.Device, byValue bool) (arg device.Arg, err error) {
	switch {
	case a.isScalar():
		return a.input.element.scalar(a.input.data), nil
	case byValue && a.layout == nil:
		return device.Value(a.input.data), nil
	}
	if a.buffer, err = device.Upload(d, a.input.data); err != nil || a.layout == nil {
		return a.buffer, err
	}
	a.layout.Shape = a.input.shape
	return a.input.element.tensorMap(d, a.buffer, *a.layout)
}

// restore undoes what a launch wrote.
func (a *argument) restore() error {
	if a.buffer == nil {
		return nil
	}
	return a.buffer.Write(a.input.data)
}

// output returns the value after the launch.
func (a *argument) output() (output array, err error) {
	output = a.input
	if a.buffer != nil {
		output.data, err = a.buffer.Read()
	}
	return output, err
}
