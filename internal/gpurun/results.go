package gpurun

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/internal/outfile"
)

// A save is one --save.
type save struct {
	index int
	path  string
}

func parseSave(text string) (save, error) {
	number, path, _ := strings.Cut(text, "=")
	index, err := strconv.Atoi(number)
	if err != nil || index < 0 || path == "" {
		return save{}, errors.New("expected N=FILE, where N counts arguments from 0")
	}
	return save{index, path}, nil
}

func checkSaves(saves []save, argCount int) error {
	written := map[string]int{}
	for _, s := range saves {
		if s.index >= argCount {
			return fmt.Errorf("--save %d: there is no such argument; expected N below %d, the number of --arg flags", s.index, argCount)
		}
		if other, ok := written[filepath.Clean(s.path)]; ok && other != s.index {
			return fmt.Errorf("--save would write both argument %d and argument %d to %s", other, s.index, s.path)
		}
		written[filepath.Clean(s.path)] = s.index
	}
	return nil
}

func saveOutputs(saves []save, args []*argument) error {
	files := make([]outfile.File, len(saves))
	for i, s := range saves {
		output, err := args[s.index].output()
		if err != nil {
			return err
		}
		files[i] = outfile.File{Path: s.path, Data: encodeNPY(output)}
	}
	return outfile.WriteAll(files...)
}

// printChanged prints the buffers that the kernel changed.
func printChanged(stdout io.Writer, args []*argument) error {
	for i, a := range args {
		output, err := a.output()
		if err != nil {
			return err
		}
		if bytes.Equal(output.data, a.input.data) {
			continue
		}
		if _, err := fmt.Fprintf(stdout, "arg %d: %s\n", i, output); err != nil {
			return err
		}
	}
	return nil
}
