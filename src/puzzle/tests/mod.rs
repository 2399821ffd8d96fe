mod proving;
mod reading;
mod support;
