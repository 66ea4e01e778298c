// The devices that the tests stand in for, to pass to `test.use`.

export interface Screen {
  viewport: { width: number; height: number };
  hasTouch: boolean;
  isMobile: boolean;
}

const handheld = { hasTouch: true, isMobile: true };

export const desktop: Screen = {
  viewport: { width: 1280, height: 720 },
  hasTouch: false,
  isMobile: false,
};
export const tablet: Screen = { viewport: { width: 1024, height: 768 }, ...handheld };
export const phone: Screen = { viewport: { width: 360, height: 640 }, ...handheld };
export const phoneOnItsSide: Screen = { viewport: { width: 640, height: 360 }, ...handheld };
