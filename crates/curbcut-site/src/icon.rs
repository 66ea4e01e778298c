//! Draws the site's icon, a wheel over a dropped kerb, as a PNG.

const NIGHT: [u8; 3] = [0x14, 0x16, 0x1f];
const KERB: [u8; 3] = [0xff, 0xc8, 0x45];
const WHEEL: [u8; 3] = [0xf2, 0xf4, 0xfa];

/// A maskable icon is drawn smaller, to lie within the circle that every launcher keeps.
pub(crate) fn png(side: u32, maskable: bool) -> Vec<u8> {
    let pixel = if maskable { 42.0 } else { 32.0 } / side as f32;
    let place = |index: u32| (index as f32 + 0.5 - side as f32 / 2.0) * pixel;
    let mut pixels = Vec::new();
    for row in 0..side {
        for column in 0..side {
            pixels.extend(colour_at(16.0 + place(column), 18.0 + place(row), pixel));
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut image| image.write_image_data(&pixels));
    written.expect("the pixels fill the square");
    file
}

/// In the units of the page's own icon. Each shape is a distance, negative inside it.
fn colour_at(x: f32, y: f32, pixel: f32) -> [u8; 3] {
    let slope = ((24.0 - y) * 11.0 - (x - 10.0) * 8.0) / 13.6;
    let top = slope.max(16.0 - y).min(24.0 - y);
    let kerb = top.max(y - 27.0).max(4.0 - x).max(x - 28.0);
    let wheel = (((x - 12.0) * (x - 12.0) + (y - 14.0) * (y - 14.0)).sqrt() - 4.5).abs() - 1.25;
    let (distance, ink) = if wheel < kerb { (wheel, WHEEL) } else { (kerb, KERB) };
    let cover = (0.5 - distance / pixel).clamp(0.0, 1.0);
    [0, 1, 2].map(|at| (f32::from(NIGHT[at]) * (1.0 - cover) + f32::from(ink[at]) * cover) as u8)
}
