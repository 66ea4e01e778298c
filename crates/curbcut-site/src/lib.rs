//! Builds Curbcut games into a static site.
