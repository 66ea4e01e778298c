//! The front page of the Curbcut site.
