//! What the studio says.

crate::ui::phrases! {
    MAKE_A_SKIN: "Play with your own pictures" "用自己的图片玩";
    SKIN_IN_USE: "Skin: " "皮肤：";
    OPENING_STUDIO: "Opening the studio..." "正在打开皮肤工坊……";
    STUDIO_FAILED: "The studio could not be loaded. Check your connection." "皮肤工坊加载失败，请检查网络。";
    TITLE: "Skin studio" "皮肤工坊";
    PITCH: "Pets, friends, doodles: any pictures become fruit that tumble by their own outlines."
        "宠物、朋友、涂鸦：任何图片都能变成水果，按自己的轮廓翻滚碰撞。";
    CHOOSE_PICTURES: "Choose pictures" "选择图片";
    DROP_HINT: "Up to 11. You can also drop or paste them here." "最多 11 张，也可以拖到这里或直接粘贴。";
    PRIVACY: "Your original photos never leave this device." "你的原图不会离开这台设备。";
    IMPORT: "Import a skin" "导入皮肤";
    PASTE: "Or paste a skin's text" "或粘贴皮肤文字";
    SKINS: "Skins" "皮肤";
    BUILT_IN: "Built-in fruit" "自带水果";
    IN_USE: "In use" "使用中";
    PLAY: "Play" "开玩";
    EDIT: "Edit" "编辑";
    COPY: "Edit a copy" "复制并编辑";

    BACK: "All skins" "全部皮肤";
    NEW_SKIN: "My skin" "我的皮肤";
    SKIN_NAME: "Skin name" "皮肤名称";
    PICTURES: "Pictures, from smallest to largest" "图片，从小到大";
    ADD_PICTURES: "Add pictures" "添加图片";
    ORDER_HINT: "Smallest first. Drag a picture to move it." "从小到大排列，拖动图片可调整顺序。";
    SHORTFALL_HINT: "Smallest first. Built-in fruit fill the empty places."
        "从小到大排列，空位由自带水果补上。";
    SHOW_COLLISION: "Collision shapes" "碰撞体";
    WORKING: "Cutting out" "正在抠图";
    ABOUT_FRIENDS: "A link for a chat" "一个链接，发到聊天里";
    ABOUT_DOWNLOAD: "One file, plays offline" "一个文件，离线也能玩";
    DOWNLOADED: "Now send it to a friend" "把文件发给朋友吧";
    EXPORT: "Export skin" "导出皮肤";
    ABOUT_EXPORT: "Just the skin, to import on another device" "只含皮肤，可在别的设备上导入";
    DELETE: "Delete skin" "删除皮肤";
    DELETE_QUESTION: "Delete this skin and all its pictures for good?" "要永久删除这套皮肤和其中所有图片吗？";

    PICTURE_NAME: "Picture name" "图片名称";
    SHAPE: "Shape" "形状";
    OUTLINE: "Outline" "轮廓";
    TOLERANCE: "Tolerance" "容差";
    AUTOMATIC: "Auto" "自动";
    SMALLER: "Smaller" "变小";
    LARGER: "Larger" "变大";
    REMOVE: "Remove this picture" "移除这张图片";
    REDO: "Redo" "重做";
    ADJUST: "Adjust" "调整";
    ONE_PART: "1 collision shape" "1个碰撞体";
    PARTS: "{} collision shapes" "{}个碰撞体";
    OWN_TRANSPARENCY: "Cut out by its own transparency." "已按图片自带的透明区域抠出。";
    BACKGROUND_REMOVED: "More tolerance takes more background away." "容差越大，去掉的背景越多。";
    BUSY: "This circle is a guess. Press Adjust to change it." "圆形的位置是自动猜的，可点“调整”修改。";
    CUT_FROM_A_LOOP: "Cut out from your loop." "已按你画的圈抠出。";
    ROLLS: "It rolls like a ball." "它会像球一样滚动。";
    THICKENED: "It is very thin, so it collides as a thicker shape." "图案太细，碰撞体已加粗。";
    PUT_ON_A_DISC: "It is too thin or scattered, so it is on a circle." "图案太细或太散，已加上圆形底。";
    IMPORTED: "As it came in the skin file." "与皮肤文件中的一致。";

    BACK_TO_SKIN: "All pictures" "全部图片";
    PICTURE: "Picture {}" "第{}张图片";
    PHOTO_OF: "Photo {} of {}" "第{}/{}张";
    PREVIOUS: "Previous photo" "上一张";
    FINISH: "Finish now" "直接完成";
    AS_IT_IS: "Use as is" "就用这个";
    NEXT: "Next" "下一张";
    DONE: "Done" "完成";
    TOOLS: "Tools" "工具";
    LOOP: "Loop" "勾画";
    KEEP_TOOL: "Keep" "保留";
    ERASE_TOOL: "Erase" "擦除";
    CIRCLE: "Circle" "圆形";
    LOOP_HELP: "Draw a loop close around the subject, following its shape." "贴着主体的轮廓，在外侧画一圈。";
    MEND_HELP: "Not quite right? Use Keep to add parts, and Erase to remove them."
        "还差一点？用“保留”补上缺的，用“擦除”去掉多的。";
    KEEP_HELP: "Tap or stroke a part that is missing." "点一下或划过缺少的部分。";
    ERASE_HELP: "Tap or stroke a part that should go." "点一下或划过多余的部分。";
    CIRCLE_HELP: "Drag the circle over the subject. Pull its knob to resize it." "把圆形拖到主体上，拉动圆点调整大小。";
    ZOOM_BY_TOUCH: "Two fingers zoom and move the photo." "双指可缩放和移动照片。";
    ZOOM_BY_MOUSE: "Scroll to zoom. Right-drag to move." "滚轮缩放，按住右键拖动照片。";
    RESIZE_BY_TOUCH: "You can also pinch the circle." "也可以用双指缩放圆形。";
    RESIZE_BY_MOUSE: "Scrolling also resizes the circle." "也可以用滚轮缩放圆形。";
    STAGE: "The photo" "照片";
    PEN_KEYS: "Arrows move the pen. Space puts it down and lifts it. + and - zoom."
        "方向键移动画笔，空格键落笔或抬笔，+ 和 - 缩放。";
    CIRCLE_KEYS: "Arrows move the circle. + and - change its size." "方向键移动圆形，+ 和 - 调整大小。";
    TRUE_SIZE: "Size in the game" "游戏中的大小";
    SCALED_DOWN: "Larger in the game" "游戏中会更大";
    ROTATE: "Rotate" "旋转";
    USE_AGAIN: "Another face" "再抠一个";

    EMPTY_LOOP: "There is nothing in that loop on {}. Draw it around the subject."
        "{}上的这个圈里没有内容，请绕着主体画。";
    EMPTY_CIRCLE: "There is nothing in that circle on {}. Move it over the subject."
        "{}上的这个圆里没有内容，请移到主体上。";
    ALL_ERASED: "That would erase all of {}." "这样会把{}全部擦掉。";
    TOO_MANY_STROKES: "{} has too many strokes. Draw a new loop to start again."
        "{}上的笔画太多了，请重新画圈。";
    DAMAGED: "{} cannot be read. Save it again as PNG or JPEG."
        "无法读取{}，请另存为 PNG 或 JPEG。";
    UNSUPPORTED: "This browser cannot open {}. Convert it to PNG or JPEG."
        "这个浏览器打不开{}，请转换成 PNG 或 JPEG。";
    BLANK: "{} is blank. Choose a picture that shows something." "{}是空白的，请换一张有内容的图片。";
    TOO_SMALL: "{} is only one pixel wide or high. Choose a larger picture."
        "{}的宽或高只有一个像素，请换一张大一些的图片。";
    NO_MEMORY: "There is too little memory to open {}. Close other tabs, or use a smaller copy."
        "内存不足，打不开{}。请关闭其他标签页，或换用小一些的版本。";
    COLOURS_UNRESOLVED: "The colours of {} are variables from a web page. Save it again as PNG."
        "{}的颜色是网页里的变量，无法解析。请另存为 PNG。";
    SKIPPED_ONE: "{} is not a picture, and was skipped." "{}不是图片，已跳过。";
    SKIPPED: "These are not pictures, and were skipped: {}" "这些不是图片，已跳过：{}";
    COPY_FAILED: "The skin's pictures could not be fetched. Check your connection and try again."
        "没能获取这套皮肤的图片，请检查网络后重试。";
    TOO_LARGE: "{} is over 120 megapixels or 100 MB. Use a smaller copy."
        "{}超过 1.2 亿像素或 100 MB，请换用小一些的版本。";
    TOO_MANY: "A skin takes 11 pictures. Left out: {}"
        "一套皮肤最多 11 张图片，这些没有加入：{}";
    NO_ROOM: "A skin takes 11 pictures. Remove one to make room for another face."
        "一套皮肤最多 11 张图片。先移除一张，才能再抠一个。";
    NO_PICTURES: "There was no picture in that. Give the picture files themselves, not a folder."
        "没有找到图片。请选择图片文件本身，而不是文件夹。";
    PACK_TOO_LARGE: "{} is over 20 MB, which is too large for a skin." "{}超过 20 MB，不是皮肤文件。";
    PACK_CUT_SHORT: "{} is cut short. Ask for the whole file." "{}不完整，请重新获取整个文件。";
    NOT_A_PACK: "{} is not a skin, or is damaged at line {}." "{}不是皮肤文件，或第{}行已损坏。";
    PACK_IS_NEWER: "{} needs a newer Melonforge." "{}需要更新版本的 Melonforge。";
    PACK_COUNT: "{} has {} pictures. A skin has 1 to 11." "{}里有{}张图片，一套皮肤应有 1 到 11 张。";
    PACK_PICTURE: "In {}, picture {} is not a PNG, JPEG, WebP or GIF of the skin's own."
        "{}的第{}张图片不是皮肤自带的 PNG、JPEG、WebP 或 GIF。";
    PACK_COLOUR: "In {}, the colours of picture {} are not written like #d9a066."
        "{}的第{}张图片颜色有误，应写成 #d9a066 这样。";
    PACK_CIRCLES: "In {}, the collision shapes of picture {} are too small, too many or too far out."
        "{}的第{}张图片的碰撞体太小、太多或超出范围。";
    PACK_LACKS_PICTURES: "{} does not have its pictures inside it. Use a skin that was saved as one file."
        "{}里没有图片，请使用单文件形式的皮肤。";
    WORKER_FAILED: "The browser could not work on {}. Reload the page and add it again."
        "浏览器未能处理{}，请刷新页面后重新添加。";
    CANNOT_SAVE: "Browser storage is blocked or full. You can play, but export your skin to keep it."
        "浏览器存储被禁用或已满。可以照常玩，但请导出皮肤以免丢失。";
    UNREADABLE_SKIN: "A saved skin is damaged or from a newer Melonforge. It is left as it is."
        "有一套已保存的皮肤已损坏，或来自更新版本的 Melonforge，已保持原样。";
}
