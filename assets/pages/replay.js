showPage(() => traceHeading(PAGE.trace), createViewer(PAGE.trace));
