// The browser app, after `make web`. Its parts share one Chromium.
import "./app/play.js";
import "./app/review.js";
import "./app/solve.js";
import "./app/device.js";
