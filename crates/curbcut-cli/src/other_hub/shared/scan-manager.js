// The player's scan settings. The hub has filtered their switches already.
/* global settings, change, followers, hubsFrame */

const speeds = [1000, 2000, 3000, 4000];

function getSettings() {
  const { scan } = settings();
  return hubsFrame() ? scan : { ...scan, scanInterval: speeds[scan.scanSpeedIndex] };
}

const subscribers = followers(getSettings);

function updateSettings(patch) {
  const { autoScan, scanSpeedIndex } = patch ?? {};
  change("scan", speeds[scanSpeedIndex] ? { autoScan, scanSpeedIndex } : { autoScan });
  subscribers.tell();
}

window.NarbeScanManager = {
  getSettings,
  updateSettings,
  getScanInterval: () => getSettings().scanInterval,
  getAvailableSpeeds: () => [...speeds],
  getInputSensitivity: () => settings().lockout,
  setScanSpeedIndex: (scanSpeedIndex) => updateSettings({ scanSpeedIndex }),
  setAutoScan: (autoScan) => updateSettings({ autoScan }),
  cycleScanSpeed() {
    updateSettings({ scanSpeedIndex: (getSettings().scanSpeedIndex + 1) % speeds.length });
    return getSettings().scanSpeedIndex;
  },
  toggleAutoScan() {
    updateSettings({ autoScan: !getSettings().autoScan });
    return getSettings().autoScan;
  },
  reload: subscribers.tell,
  subscribe: subscribers.add,
  unsubscribe: subscribers.remove,
};
