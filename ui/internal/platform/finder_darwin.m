//go:build cgo && !ci

#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

static void openURLs(id self, SEL command, id application, NSArray<NSURL *> *urls) {
	char *paths[urls.count + 1];
	int count = 0;
	for (NSURL *url in urls) {
		if (url.fileURL) {
			paths[count++] = (char *)url.fileSystemRepresentation;
		}
	}
	finderOpened(paths, count);
}

void listenToFinder(void) {
	@autoreleasepool {
		// AppKit would otherwise hand over the command line's files a second time.
		[[NSUserDefaults standardUserDefaults] registerDefaults:@{@"NSTreatUnknownArgumentsAsOpen": @"NO"}];
	}
	// GLFW's delegate has no method for opening files, so it is given one.
	Class delegate = objc_getClass("GLFWApplicationDelegate");
	if (delegate != Nil) {
		class_addMethod(delegate, sel_registerName("application:openURLs:"), (IMP)openURLs, "v@:@@");
	}
}
