/** Lets Material's full-text search start its worker on `file://`. web/full_text.py supplies the source. */

if (location.protocol === "file:") {
  const source = new Blob([self.rulebinder.searchWorker], { type: "text/javascript" });
  self.Worker = class extends Worker {
    /**
     * @param {string | URL} url
     * @param {WorkerOptions} [options]
     */
    constructor(url, options) {
      super(String(url).includes("/workers/search.") ? URL.createObjectURL(source) : url, options);
    }
  };
}
