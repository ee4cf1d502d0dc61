// User agents of the apps that links are opened in, and of browsers that look a little like them.

const ANDROID =
  "Mozilla/5.0 (Linux; Android 13; V2166A Build/TP1A.220624.014; wv) AppleWebKit/537.36 (KHTML, like Gecko)";
const VIEW = `${ANDROID} Version/4.0 Chrome/116.0.0.0 Mobile Safari/537.36`;
const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";

export const WECHAT = `${VIEW} XWEB/1160117 MMWEBSDK/20240404 MicroMessenger/8.0.49.2600(0x28003133) WeChat/arm64`;

export const APPS = [
  WECHAT,
  `${VIEW} MQQBrowser/6.2 QQ/9.0.60.17095`,
  VIEW,
  `${IOS} Mobile/15E148`,
  `${IOS} Mobile/15E148 Safari Line/14.9.0`,
];
export const BROWSERS = [
  `${VIEW} VivoBrowser/20.5.0.0`,
  `${IOS} Version/17.5 Mobile/15E148 Safari/604.1`,
  `${IOS} CriOS/126.0.6478.54 Mobile/15E148 Safari/604.1`,
];
