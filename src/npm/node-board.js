// A server that renders a page has no elements to define. The browser defines this one.
export {};
