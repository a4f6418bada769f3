interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: https://gmail.invalid/token
  response:
    body:
      string: '{"expires_in": 3599, "token_type": "Bearer", "access_token": "scrubbed",
        "scope": "https://www.googleapis.com/auth/gmail.modify"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/profile?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-901e1504-e499-4fb5-86e1-d6b2172418fa
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"emailAddress\":
        \"robin@example.org\", \"historyId\": \"1021\", \"messagesTotal\": 3}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-901e1504-e499-4fb5-86e1-d6b2172418fa
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c021aac0-d264-4cc7-9fb1-7b2d097c2023
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c021aac0-d264-4cc7-9fb1-7b2d097c2023 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c021aac0-d264-4cc7-9fb1-7b2d097c2023 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-c021aac0-d264-4cc7-9fb1-7b2d097c2023
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json

      GET /gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json

      GET /gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-cdd01a3c-07ef-43b8-99e6-462c92234c43
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\"],
        \"historyId\": \"1005\", \"internalDate\": \"1772452800000\", \"sizeEstimate\":
        619, \"payload\": {\"mimeType\": \"multipart/mixed\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Ana <ana@example.com>\"}, {\"name\": \"To\", \"value\":
        \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Plan\"}, {\"name\":
        \"Message-Id\", \"value\": \"<plan@x.test>\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"Content-Type\", \"value\":
        \"multipart/mixed; boundary=\\\"===============3557090817665673680==\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-cdd01a3c-07ef-43b8-99e6-462c92234c43
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\",
        \"UNREAD\"], \"historyId\": \"1013\", \"internalDate\": \"1772539200000\",
        \"sizeEstimate\": 274, \"payload\": {\"mimeType\": \"text/plain\", \"headers\":
        [{\"name\": \"From\", \"value\": \"Bo <bo@example.net>\"}, {\"name\": \"To\",
        \"value\": \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Re:
        Plan\"}, {\"name\": \"Message-Id\", \"value\": \"<re@x.test>\"}, {\"name\":
        \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<plan@x.test>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-cdd01a3c-07ef-43b8-99e6-462c92234c43 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\",
        \"labelIds\": [\"INBOX\", \"UNREAD\"], \"historyId\": \"1021\", \"internalDate\":
        \"1772625600000\", \"sizeEstimate\": 241, \"payload\": {\"mimeType\": \"text/plain\",
        \"headers\": [{\"name\": \"From\", \"value\": \"Ana <ana@example.com>\"},
        {\"name\": \"To\", \"value\": \"robin@example.org\"}, {\"name\": \"Subject\",
        \"value\": \"Lunch\"}, {\"name\": \"Message-Id\", \"value\": \"<lunch@x.test>\"},
        {\"name\": \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-cdd01a3c-07ef-43b8-99e6-462c92234c43
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-4bf839dd-ad19-4e9c-a0b3-507c5ce3cf41
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-4bf839dd-ad19-4e9c-a0b3-507c5ce3cf41 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ecdbd65b-a32c-47db-850e-b7ca49ebc8dd
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ecdbd65b-a32c-47db-850e-b7ca49ebc8dd + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e527bc94-d113-4808-b832-cb28188e5362
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e527bc94-d113-4808-b832-cb28188e5362 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b72279df28"], "addLabelIds": [], "removeLabelIds": ["UNREAD"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ff0c3589-6fd2-477d-aea1-cc384320e034
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1028\", \"labelsRemoved\": [{\"message\": {\"id\": \"18f091b72279df28\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"INBOX\"]}, \"labelIds\":
        [\"UNREAD\"]}]}], \"historyId\": \"1028\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ff0c3589-6fd2-477d-aea1-cc384320e034
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=is%3Aunread&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-7e25d6c3-d3b7-4442-91a7-e3d5e1a73854
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 1}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-7e25d6c3-d3b7-4442-91a7-e3d5e1a73854 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b7226b7cec\", \"threadId\":
        \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-7e25d6c3-d3b7-4442-91a7-e3d5e1a73854
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-7e25d6c3-d3b7-4442-91a7-e3d5e1a73854 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-58f13340-dee6-4452-9e99-5c7ff4c5e27c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-58f13340-dee6-4452-9e99-5c7ff4c5e27c + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e79246e0-b318-48de-ae40-bc9b73c1e500
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e79246e0-b318-48de-ae40-bc9b73c1e500 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"name": "Work"}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/labels?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "Label_1", "name": "Work", "type": "user"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-6205f43d-b3f8-4f87-8eab-e633b203c1f1
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-6205f43d-b3f8-4f87-8eab-e633b203c1f1 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-5df2134d-3d57-41c7-a387-aecc44ab57b0
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-5df2134d-3d57-41c7-a387-aecc44ab57b0 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8d928a08-3fab-4de8-9db0-09c56d5581bd
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-8d928a08-3fab-4de8-9db0-09c56d5581bd + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b2e56c38-ccd7-4523-97b3-35a37301e171
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b2e56c38-ccd7-4523-97b3-35a37301e171 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-45b97fb8-69b3-48c4-a3c3-454ab9979916
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-45b97fb8-69b3-48c4-a3c3-454ab9979916 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b72267b6ee"], "addLabelIds": ["Label_1"], "removeLabelIds":
      ["INBOX"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-f8466f8f-f26b-4a13-b658-3ce978cff5ae
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1032\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"Label_1\"]}, \"labelIds\":
        [\"Label_1\"]}]}, {\"id\": \"1034\", \"labelsRemoved\": [{\"message\": {\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"Label_1\"]},
        \"labelIds\": [\"INBOX\"]}]}], \"historyId\": \"1034\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-f8466f8f-f26b-4a13-b658-3ce978cff5ae
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-eb0c04eb-c690-4814-a097-958c0d4715ee
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-eb0c04eb-c690-4814-a097-958c0d4715ee + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ec43bfda-7035-40b0-bb5d-3b2481f74eca
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ec43bfda-7035-40b0-bb5d-3b2481f74eca + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"name": "Harbour"}'
    headers: {}
    method: PATCH
    uri: https://gmail.invalid/gmail/v1/users/me/labels/Label_1?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "Label_1", "name": "Harbour", "type": "user"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c73ea01a-059c-4005-abdc-8870f699d526
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c73ea01a-059c-4005-abdc-8870f699d526 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-f497ce47-ff13-43b9-8998-cd063da31d27
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-f497ce47-ff13-43b9-8998-cd063da31d27 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=Label_1&includeSpamTrash=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-dc523196-439b-48cf-b783-2099f87deac3
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-dc523196-439b-48cf-b783-2099f87deac3 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1034\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-dc523196-439b-48cf-b783-2099f87deac3
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-90d7ff3d-aaae-4aa5-8f66-d002c56ad0da
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-90d7ff3d-aaae-4aa5-8f66-d002c56ad0da + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-91aca8fe-0bfd-42cc-9907-cea06f1105ab
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-91aca8fe-0bfd-42cc-9907-cea06f1105ab + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages?prettyPrint=false&maxResults=1&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=Label_1&includeSpamTrash=false&alt=json
  response:
    body:
      string: '{"messages": [{"id": "18f091b72267b6ee", "threadId": "18f091b72267b6ee"}],
        "resultSizeEstimate": 201}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-5ed244a5-99af-4a55-a02f-e3265143a3f1
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-5ed244a5-99af-4a55-a02f-e3265143a3f1 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-3e916368-1907-4e66-b74f-c46b36419a4f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-3e916368-1907-4e66-b74f-c46b36419a4f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ae39c52e-35b4-423d-8ef6-6a61bf984cae
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ae39c52e-35b4-423d-8ef6-6a61bf984cae + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b7226b7cec"], "addLabelIds": ["TRASH"], "removeLabelIds":
      ["INBOX"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-113b4d62-0f1c-453a-af9b-d1f2fb1a12ae
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1042\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b7226b7cec\",
        \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"TRASH\", \"UNREAD\"]},
        \"labelIds\": [\"TRASH\"]}]}, {\"id\": \"1043\", \"labelsRemoved\": [{\"message\":
        {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\":
        [\"TRASH\", \"UNREAD\"]}, \"labelIds\": [\"INBOX\"]}]}], \"historyId\": \"1043\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-113b4d62-0f1c-453a-af9b-d1f2fb1a12ae
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-36f72f7e-58ce-4daf-b515-d23efa955e04
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 1,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-36f72f7e-58ce-4daf-b515-d23efa955e04 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-36f72f7e-58ce-4daf-b515-d23efa955e04
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-36f72f7e-58ce-4daf-b515-d23efa955e04 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-12774940-1adf-4cb1-9c1a-968dda8d30a1
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-12774940-1adf-4cb1-9c1a-968dda8d30a1 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1fdae7e0-3fec-4089-89e6-cfeb68c64910
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1fdae7e0-3fec-4089-89e6-cfeb68c64910 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-d95d20ec-89e4-46cd-b59b-74b34a4e7ea3
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-d95d20ec-89e4-46cd-b59b-74b34a4e7ea3 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c4b82b13-d187-4906-86ce-ac01f25b4ef9
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c4b82b13-d187-4906-86ce-ac01f25b4ef9 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b7226b7cec"], "addLabelIds": ["INBOX"], "removeLabelIds":
      ["TRASH"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-98870301-2678-4e15-b898-212d7ea65b23
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1050\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b7226b7cec\",
        \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\", \"UNREAD\"]},
        \"labelIds\": [\"INBOX\"]}]}, {\"id\": \"1057\", \"labelsRemoved\": [{\"message\":
        {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\":
        [\"INBOX\", \"UNREAD\"]}, \"labelIds\": [\"TRASH\"]}]}], \"historyId\": \"1057\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-98870301-2678-4e15-b898-212d7ea65b23
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1057&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-a4e8a616-7873-4deb-ace1-cef246a565da
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 2,
        \"messagesUnread\": 1}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a4e8a616-7873-4deb-ace1-cef246a565da + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}],
        \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a4e8a616-7873-4deb-ace1-cef246a565da + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1057\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-a4e8a616-7873-4deb-ace1-cef246a565da
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
version: 1
