package desktop

import (
	"context"
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32                = windows.NewLazySystemDLL("kernel32.dll")
	getConsoleProcessList   = kernel32.NewProc("GetConsoleProcessList")
	setThreadExecutionState = kernel32.NewProc("SetThreadExecutionState")
)

// onDesktop leaves out Windows Server, and session 0, where services run.
func onDesktop() bool {
	const workstation = 1 // VER_NT_WORKSTATION
	var session uint32
	err := windows.ProcessIdToSessionId(windows.GetCurrentProcessId(), &session)
	return err == nil && session != 0 && windows.RtlGetVersion().ProductType == workstation
}

// Open shows a page in the user's browser, and doesn't wait for it.
func Open(url string) error {
	page, err := windows.UTF16PtrFromString(url)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, page, nil, nil, windows.SW_SHOWNORMAL)
}

// forbidSleep keeps the display on too, since the wall is on it. The request is the thread's, and ends with it.
func forbidSleep(ctx context.Context) error {
	const continuous, system, display = 0x80000000, 0x1, 0x2
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if before, _, err := setThreadExecutionState.Call(continuous | system | display); before == 0 {
		return fmt.Errorf("SetThreadExecutionState: %w", err)
	}
	<-ctx.Done()
	_, _, _ = setThreadExecutionState.Call(continuous)
	return nil
}

// ownsWindow is true after a double click, when no shell shares the console.
func ownsWindow() bool {
	var first uint32
	sharers, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&first)), 1)
	return sharers == 1
}
